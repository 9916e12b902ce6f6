# A ConfigMap holds 1 MiB, so the plan is compressed:
#   anima compile --output plan.json.gz
#   kubectl create configmap anima-plan --from-file plan.json.gz
apiVersion: v1
kind: Service
metadata: {name: anima}
spec:
  clusterIP: None
  selector: {app: anima}
  ports: [{name: metrics, port: 9464}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: anima}
spec:
  serviceName: anima
  replicas: 2              # the same number as after --node
  ordinals: {start: 1}     # Kubernetes 1.31 or later
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: anima}}
  template:
    metadata: {labels: {app: anima}}
    spec:
      terminationGracePeriodSeconds: 150   # time for `leave_seconds`
      containers:
        - name: anima
          image: YOUR_IMAGE    # Python, Anima with its `postgres` extra, and the map files
          command: [anima, run, realm, --node, $(NODE)/2, --plan, /plan/plan.json.gz, --log, "-"]
          env:
            - name: NODE
              valueFrom: {fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}}
            - {name: ANIMA_METRICS_HOST, value: 0.0.0.0}
          envFrom: [{secretRef: {name: anima}}]    # ANIMA_HOST, ANIMA_ACCOUNT, ANIMA_PASSWORD, ANIMA_STORE, ANIMA_MAPS
          ports: [{name: metrics, containerPort: 9464}]
          resources: {requests: {cpu: 500m, memory: 400Mi}}
          volumeMounts: [{name: plan, mountPath: /plan, readOnly: true}]
      volumes: [{name: plan, configMap: {name: anima-plan}}]
