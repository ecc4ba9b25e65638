"""Pages of mazes, as pictures and as a PDF of vectors."""

from harness import Maze, Picture, perfect_maze


def page_of(*placed, size=(700, 420)):
    """A picture with each (maze, left, top) on it."""
    page = Picture(*size)
    for maze, left, top in placed:
        for box in hedges_of(maze):
            page.fill(left + box[0], top + box[1], left + box[2], top + box[3], 0)
    return page


def hedges_of(maze):
    return [
        (maze.edge(x), maze.edge(y), maze.edge(x + 1), maze.edge(y + 1))
        for y, text in enumerate(maze.lines)
        for x, letter in enumerate(text)
        if letter == "#"
    ]


def two_mazes():
    return (Maze(perfect_maze(seed=2), 24, 4), 20, 60), (Maze(perfect_maze(seed=3), 24, 4), 380, 60)


def pdf_of(pages, size=(700, 420), entries=""):
    """Each page is a list of (maze, left, top), in pixels at 200 dpi."""
    unit = 72 / 200
    kids = " ".join(f"{3 + 2 * i} 0 R" for i in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for placed in pages:
        drawn = f"{unit} 0 0 {-unit} 0 {size[1] * unit} cm\n" + "".join(
            f"{left + x} {top + y} {right - x} {bottom - y} re\n"
            for maze, left, top in placed
            for x, y, right, bottom in hedges_of(maze)
        )
        drawn += "f" if placed else ""
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {size[0] * unit} {size[1] * unit}]"
            f"/Resources<<>>/Contents {len(objects) + 2} 0 R{entries}>>"
        )
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream")
    body, table = "%PDF-1.6\n", "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    count = len(objects) + 1
    return (
        f"{body}xref\n0 {count}\n{table}trailer\n<</Size {count}/Root 1 0 R>>\n"
        f"startxref\n{len(body)}\n%%EOF\n"
    )
