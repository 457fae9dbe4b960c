apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
  # - ingress.yaml
  # - pod-monitor.yaml
labels:
  - pairs:
      app.kubernetes.io/name: rollcheck
images:
  - name: rollcheck
    newName: registry.example/rollcheck  # Where you pushed the image.
    newTag: 5.0.0
