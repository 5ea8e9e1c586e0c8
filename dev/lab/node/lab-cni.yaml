apiVersion: v1
kind: ServiceAccount
metadata:
  name: lab-cni
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: lab-cni
rules:
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: lab-cni
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: lab-cni }
subjects:
  - { kind: ServiceAccount, name: lab-cni, namespace: kube-system }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: lab-cni
  namespace: kube-system
spec:
  selector:
    matchLabels: { app: lab-cni }
  template:
    metadata:
      labels: { app: lab-cni }
    spec:
      hostNetwork: true
      serviceAccountName: lab-cni
      priorityClassName: system-node-critical
      terminationGracePeriodSeconds: 1
      tolerations:
        - operator: Exists
      containers:
        - name: cni
          image: lab.example/cni:1
          env:
            - name: NODE_NAME
              valueFrom: { fieldRef: { fieldPath: spec.nodeName } }
          securityContext:
            capabilities: { add: [NET_ADMIN] }
          startupProbe:
            exec: { command: [test, -e, /tmp/ready] }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          volumeMounts:
            - { name: config, mountPath: /etc/cni/net.d }
      volumes:
        - name: config
          hostPath: { path: /etc/cni/net.d, type: DirectoryOrCreate }
