at: [1465, 1597]
area: [1400, 1540, 1520, 1640]
town: Britain
tags: [streets]
