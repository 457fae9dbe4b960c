# Optional. Set the host and the class, then uncomment this file in kustomization.yaml.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: rollcheck
spec:
  ingressClassName: your-class  # `kubectl get ingressclass` lists the names. For GKE, see docs/deploy.md.
  tls:
    - hosts: [rollcheck.example]
      secretName: rollcheck-tls
  rules:
    - host: rollcheck.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: rollcheck
                port:
                  name: http
