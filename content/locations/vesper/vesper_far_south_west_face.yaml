at: [2591, 868]
area: [2560, 832, 2623, 895]
tags: [mine]
workers: 3.0
