at: [1468, 1707]
area: [1400, 1641, 1520, 1760]
town: Britain
tags: [streets]
