"""An estimate of token counts. Claude's tokenizer is not public, so these are not its figures."""

import base64
import io
import json
import math
import re
import sys
import tempfile
from functools import lru_cache

lazy from PIL import Image

from harness_mini.models.blocks import Block, to_block_list
from harness_mini.models.offline.errors import APIError, require

BYTES_PER_TOKEN = 3  # a Japanese character, or three of English or code
TOOL_PROMPT_TOKENS = 286  # the hidden instructions that come with any tools
THINKING_TOKENS = 20  # a scripted model's hidden reasoning, whatever the effort

PATCH_PIXELS = 28
MAX_IMAGE_EDGE = 2_576
MAX_IMAGE_TOKENS = 4_784

_DIRECTORIES = re.compile(r"/(?<![\w./:]/)(?:[\w.-]+/)+")


def normalize_paths(text: str) -> str:
    """Remove the directories from absolute paths, so that counts are the same on every machine."""
    for root in (sys.prefix, tempfile.gettempdir()):  # these two may contain spaces
        text = text.replace(root, "/root")
    return _DIRECTORIES.sub("/", text)


def count_text_tokens(text: str) -> int:
    return math.ceil(len(normalize_paths(text).encode()) / BYTES_PER_TOKEN)


def count_block_tokens(block: Block) -> int:
    match block.get("type"):
        case "text":
            return count_text_tokens(block["text"])
        case "thinking":
            return THINKING_TOKENS + count_text_tokens(block["thinking"])
        case "tool_use":
            return 10 + count_text_tokens(
                block["name"] + json.dumps(block["input"], ensure_ascii=False)
            )
        case "tool_result":
            return 10 + sum(map(count_block_tokens, to_block_list(block.get("content"))))
        case "image":
            data = block["source"].get("data")  # the size of an image given by URL is unknown
            return count_image_tokens(*_read_image_size(data)) if data else MAX_IMAGE_TOKENS
    fields = {name: value for name, value in block.items() if name != "cache_control"}
    return count_text_tokens(json.dumps(fields, ensure_ascii=False))


def count_image_tokens(width: int, height: int) -> int:
    """An image costs a token per patch of 28 by 28 pixels, after downscaling to the limits."""
    longest = max(width, height)
    for edge in range(min(longest, MAX_IMAGE_EDGE), 0, -1):
        column_count, row_count = (
            math.ceil(side * edge / longest / PATCH_PIXELS) for side in (width, height)
        )
        if column_count * row_count <= MAX_IMAGE_TOKENS:
            break
    return column_count * row_count


@lru_cache(maxsize=8)  # each request resends the images in the history
def _read_image_size(data: str) -> tuple[int, int]:
    require(len(data) <= 10 * 2**20, "image", "cannot be larger than 10 MB")
    try:
        file = io.BytesIO(base64.b64decode(data, validate=True))
        size = Image.open(file, formats=["JPEG", "PNG", "GIF", "WEBP"]).size
    except (ValueError, OSError, Image.DecompressionBombError) as error:
        raise APIError("image: must be a JPEG, PNG, GIF or WebP file in base64") from error
    require(max(size) <= 8_000, "image", "cannot be more than 8,000 pixels wide or tall")
    return size
