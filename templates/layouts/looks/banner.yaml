# The look of a book that names none: no part of its own.
cover: false
