apiVersion: apps/v1
kind: Deployment
metadata: { name: shop, namespace: default }
spec:
  replicas: 2
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: web
          image: docker.io/library/busybox:1.37
          command: [sh, -c, 'echo "Hello from $NODE" >/tmp/index.html && exec httpd -f -p 8080 -h /tmp']
          env:
            - name: NODE
              valueFrom: { fieldRef: { fieldPath: spec.nodeName } }
          readinessProbe: { httpGet: { port: 8080 }, periodSeconds: 1, timeoutSeconds: 5 }
          # The ingress controller needs a moment to learn that a pod is leaving.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: shop, namespace: default }
spec:
  minAvailable: 1
  selector: { matchLabels: { app: shop } }
---
apiVersion: v1
kind: Service
metadata: { name: shop, namespace: default }
spec:
  selector: { app: shop }
  ports: [{ port: 80, targetPort: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, namespace: default }
spec:
  ingressClassName: traefik
  rules:
    - http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: shop, port: { number: 80 } } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: diary, namespace: default }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: diary, namespace: default }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: diary } }
  template:
    metadata: { labels: { app: diary } }
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: diary
          image: docker.io/library/busybox:1.37
          command: [sh, -c, 'echo "$(date +%T) started on $NODE" >>/data/diary && sync /data/diary && exec sleep inf']
          env:
            - name: NODE
              valueFrom: { fieldRef: { fieldPath: spec.nodeName } }
          volumeMounts: [{ name: data, mountPath: /data }]
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: diary }
