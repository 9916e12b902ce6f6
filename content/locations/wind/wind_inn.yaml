at: [5306, 37, 40]
town: Wind
tags: [inn]
