at: [1178, 1886]
area: [1152, 1867, 1191, 1919]
tags: [mine]
workers: 0.9
