at: [1118, 1762]
area: [1101, 1754, 1151, 1791]
tags: [mine]
workers: 1.1
