at: [2591, 916]
area: [2560, 896, 2623, 953]
tags: [mine]
workers: 1.3
