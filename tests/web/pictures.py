"""Pictures for the page's tests, made from the samples in the current folder."""

import os
import random
import struct
import sys
import zlib

import numpy
from PIL import Image, ImageCms, ImageDraw, ImageFilter, ImageOps

ORIENTATION = 274  # its EXIF tag
# What a camera must do to an upright picture for each orientation to put it right.
STORED = {
    2: Image.FLIP_LEFT_RIGHT,
    3: Image.ROTATE_180,
    4: Image.FLIP_TOP_BOTTOM,
    5: Image.TRANSPOSE,
    6: Image.ROTATE_90,
    7: Image.TRANSVERSE,
    8: Image.ROTATE_270,
}


def sample():
    return Image.open("plans/hampton-court.png").convert("L")


def tinted(grey):
    share = numpy.asarray(grey)[..., None] / 255
    ink, paper = numpy.array([30, 70, 40]), numpy.array([236, 222, 190])
    return Image.fromarray((ink + share * (paper - ink)).astype("uint8"))


def save_turned(picture, name, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    picture.transpose(STORED[orientation]).save(name, exif=exif.tobytes())


def turned():
    for orientation in STORED:
        for kind in ("jpg", "webp"):
            save_turned(tinted(sample()), f"turned-{orientation}.{kind}", orientation)
            print(f"turned-{orientation}.{kind}")
    save_turned(tinted(sample()), "turned.png", 6)
    print("turned.png")


def transparent():
    ink = Image.new("RGB", sample().size, (20, 90, 140))
    # Firefox rounds what is partly clear once more than the command does, which may move the route.
    step = 255 if os.environ.get("MIZMAZE_BROWSER") == "firefox" else 1
    ink.putalpha(sample().point(lambda grey: round((255 - grey) / step) * step))
    ink.save("clear.png")
    ink.save("clear.webp", lossless=True)
    two = sample().point(lambda grey: grey > 128).convert("P")
    two.putpalette([0, 0, 0] * 2)
    two.save("clear.gif", transparency=1)
    print("clear.png clear.webp clear.gif")


def with_chunk(name, kind, data):
    with open(name, "r+b") as file:
        head, rest = file.read(33), file.read()
        chunk = struct.pack(">I", len(data)) + kind + data
        file.seek(0)
        file.write(head + chunk + struct.pack(">I", zlib.crc32(kind + data)) + rest)


def profiled():
    """With colours that a browser would change, if it were let."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    for name in ("profile.jpg", "profile.png"):
        tinted(sample()).save(name, icc_profile=swapped)
    tinted(sample()).save("gamma.png")
    with_chunk("gamma.png", b"gAMA", struct.pack(">I", 100000))
    print("profile.jpg profile.png gamma.png")


def ordinary():
    sample().save("grey.jpg")
    tinted(sample()).save("progressive.jpg", progressive=True)
    tinted(sample()).save("lossy.webp")
    tinted(sample()).save("colour.bmp")
    tinted(sample()).convert("CMYK").save("inks.jpg")
    Image.fromarray(numpy.asarray(sample()).astype("uint16") * 257).save("deep.png")
    print("grey.jpg progressive.jpg lossy.webp colour.bmp inks.jpg deep.png")


def photograph():
    """12 megapixels, askew, unevenly lit and noisy."""
    size = (4000, 3000)
    sheet = Image.open("plans/hatfield.png").convert("L").resize(size, Image.BICUBIC)
    sheet = sheet.rotate(2, Image.BILINEAR, fillcolor=255).filter(ImageFilter.BoxBlur(1))
    light = numpy.linspace(1, 0.7, size[0], dtype="float32")
    noise = 3 * numpy.random.default_rng(1).standard_normal(size[::-1], dtype="float32")
    grey = (numpy.asarray(sheet) * light + noise).clip(0, 255).astype("uint8")
    tinted(Image.fromarray(grey)).save("photograph.jpg", quality=88)


def flawed():
    """A blank sheet, and a zigzag whose middle hedge has a crack at 150,150."""
    Image.new("L", (400, 300), 255).save("blank.png")
    plan = Image.new("L", (420, 300), 255)
    draw = ImageDraw.Draw(plan)
    draw.rectangle((28, 28, 392, 272), outline=0, width=5)
    for row in range(1, 6):
        left, right = (30, 350) if row % 2 else (70, 390)
        draw.line((left, 30 + 40 * row, right, 30 + 40 * row), fill=0, width=5)
    for gap in ((26, 33, 34, 67), (26, 233, 34, 267), (149, 145, 151, 155)):
        draw.rectangle(gap, fill=255)
    plan.save("cracked.png")


def carved(doorways: int, seed: int) -> Image.Image:
    """A maze of 9 by 7 cells, 30 pixels each, with up to four doorways."""
    columns, rows, cell = 9, 7, 30
    plan = Image.new("L", (cell * (columns + 2), cell * (rows + 2)), 255)
    draw = ImageDraw.Draw(plan)
    draw.rectangle((cell - 2, cell - 2, cell * (columns + 1) + 1, cell * (rows + 1) + 1), fill=0)

    def join(a: tuple[int, int], b: tuple[int, int]) -> None:
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(a, b))
        box = (cell * left + 2, cell * top + 2, cell * (right + 1) - 3, cell * (bottom + 1) - 3)
        draw.rectangle(box, fill=255)

    chance, trail = random.Random(seed), [(1, 1)]
    fresh = {(x, y) for x in range(1, columns + 1) for y in range(1, rows + 1)} - {(1, 1)}
    while trail:
        x, y = trail[-1]
        ways = sorted(fresh & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
        if ways:
            trail.append(ways[int(chance.random() * len(ways))])
            fresh.remove(trail[-1])
            join((x, y), trail[-1])
        else:
            trail.pop()
    doors = [((1, 1), (0, 1)), ((9, 7), (10, 7)), ((8, 1), (8, 0)), ((2, 7), (2, 8))]
    for door in doors[:doorways]:
        join(*door)
    return plan


def puzzles() -> None:
    left, right = carved(2, 1), carved(2, 2)
    page = Image.new("L", (2 * left.width + 120, left.height + 80), 255)
    page.paste(left, (30, 40))
    page.paste(right, (left.width + 90, 40))
    page.save("two.png")
    """Square mazes: a plain one; two whose ends are not plain; and three on a page."""
    for name, doorways in (("square", 2), ("doorless", 0)):
        carved(doorways, 1).save(f"{name}.png")
    ImageOps.expand(carved(4, 1), 40, 255).save("four-doors.png")
    page = Image.new("L", (760, 620), 255)
    for seed, corner in enumerate([(20, 20), (410, 20), (20, 330)]):
        page.paste(carved(2, seed), corner)
    page.save("three.png")


def colour(name: str, x: str, y: str) -> None:
    """Of the pixel at these shares of the width and the height, as JSON."""
    picture = numpy.asarray(Image.open(name).convert("RGB"))
    print(picture[int(float(y) * picture.shape[0]), int(float(x) * picture.shape[1])].tolist())


def difference(first, second):
    """The most by which any value differs."""
    a, b = (numpy.asarray(Image.open(name).convert("RGB"), dtype=int) for name in (first, second))
    print(abs(a - b).max() if a.shape == b.shape else f"{a.shape} is not {b.shape}")


JOBS = (turned, transparent, profiled, ordinary, photograph, flawed, puzzles, colour, difference)

if __name__ == "__main__":
    {job.__name__: job for job in JOBS}[sys.argv[1]](*sys.argv[2:])
