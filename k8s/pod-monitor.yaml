# Optional. If you run the Prometheus Operator, uncomment this file in kustomization.yaml.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: rollcheck
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: rollcheck
  podMetricsEndpoints:
    - port: metrics
