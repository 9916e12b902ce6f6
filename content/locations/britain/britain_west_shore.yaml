at: [1414, 1686]
area: [1408, 1664, 1418, 1709]
tags: [shore]
workers: 1.2
