at: [3673, 2614, 0]
town: Ocllo
tags: [inn]
