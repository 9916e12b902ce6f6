at: [2206, 1262]
area: [2176, 1236, 2239, 1279]
tags: [mine]
workers: 2.0
