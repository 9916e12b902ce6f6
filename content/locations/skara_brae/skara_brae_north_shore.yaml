at: [599, 2075]
area: [576, 2049, 639, 2087]
tags: [shore]
workers: 4.3
