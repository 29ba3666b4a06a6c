include: [manners, modern]
