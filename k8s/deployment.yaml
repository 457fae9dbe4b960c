apiVersion: apps/v1
kind: Deployment
metadata:
  name: rollcheck
spec:
  # No `replicas`: the autoscaler owns it, and each apply would reset it.
  selector:
    matchLabels:
      app.kubernetes.io/name: rollcheck
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rollcheck
      annotations:  # For the Prometheus Operator, use pod-monitor.yaml instead.
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20  # The pause, then a drain of under 10 s.
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: rollcheck
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: rollcheck
      containers:
        - name: rollcheck
          image: rollcheck
          env:
            - name: ROLLCHECK_HOST
              value: "::"  # Every address, on IPv4, IPv6 and dual-stack clusters.
            - name: ROLLCHECK_METRICS_PORT
              value: "9100"
          ports:
            - name: http
              containerPort: 8000
            - name: metrics
              containerPort: 9100
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            limits:
              cpu: "1"  # One worker.
              memory: 512Mi  # Covers the worker's bounds and its sockets: see docs/deploy.md.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:  # Slow to fail, because restarting a busy pod only moves its load to the others.
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:  # Keep serving until every proxy has heard that the pod is going. GKE needs longer.
              sleep:
                seconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
