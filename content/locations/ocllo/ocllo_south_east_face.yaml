at: [3796, 2769]
area: [3786, 2752, 3802, 2792]
tags: [mine]
workers: 0.6
