at: [2517, 582]
area: [2420, 520, 2600, 630]
town: Minoc
tags: [streets]
