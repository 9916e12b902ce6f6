at: [2207, 1182]
area: [2200, 1152, 2239, 1215]
tags: [shore]
workers: 2.9
