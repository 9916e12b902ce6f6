at: [2263, 1241]
area: [2240, 1228, 2294, 1271]
tags: [mine]
workers: 1.6
