at: [771, 752, 5]
tags: [moongate]
