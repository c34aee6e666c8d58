"""Images that accompany a prompt."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

lazy from PIL import Image, ImageOps

from harness_mini.events import UserMessageAdded
from harness_mini.messages import Block
from harness_mini.session import Middleware, Next, Session

type ImageSource = str | Path | bytes

API_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")
MAX_EDGE_PIXELS = 2_000  # the API's limit once a request has over 20 images
MAX_IMAGE_BYTES = 3_750_000  # 5 MB in base64


class ImageAttachment(Middleware):
    """Adds `images` to the history just before the prompt, the order that the API recommends."""

    def __init__(self, images: Sequence[ImageSource]) -> None:
        if isinstance(images, str | Path | bytes):
            raise TypeError("images takes a list: write images=[...].")
        self.blocks = [build_image_block(image) for image in images]

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        if self.blocks and not session.parent:
            text = f"The user attached {len(self.blocks)} image(s) to the next prompt."
            session.emit(UserMessageAdded(text, "harness", self.blocks))
        return call_next(session, prompt)


def build_image_block(source: ImageSource) -> Block:
    """Encode a file or its bytes. An image that the API would reject is converted and shrunk."""
    data = source if isinstance(source, bytes) else Path(source).expanduser().read_bytes()
    try:
        image = Image.open(io.BytesIO(data))
        image.load()
    except (OSError, Image.DecompressionBombError) as error:
        name = f"{len(data):,} bytes" if isinstance(source, bytes) else source
        raise ValueError(f"images: {name} is not a readable PNG, JPEG, GIF or WebP.") from error
    image_format = image.format or ""
    is_too_large = max(image.size) > MAX_EDGE_PIXELS or len(data) > MAX_IMAGE_BYTES
    if is_too_large or image_format not in API_FORMATS:
        upright, buffer, image_format = ImageOps.exif_transpose(image), io.BytesIO(), "WEBP"
        upright.thumbnail((MAX_EDGE_PIXELS, MAX_EDGE_PIXELS))
        upright.save(buffer, image_format, quality=85)
        data = buffer.getvalue()
    media_type, encoded = f"image/{image_format.lower()}", base64.b64encode(data).decode()
    return {
        "type": "image",
        "source": {"type": "base64", "media_type": media_type, "data": encoded},
    }
