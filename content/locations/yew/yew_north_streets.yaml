at: [657, 852]
area: [600, 790, 700, 900]
town: Yew
tags: [streets]
