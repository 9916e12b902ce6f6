at: [4318, 1180]
area: [4288, 1152, 4342, 1215]
tags: [shore]
workers: 3.5
