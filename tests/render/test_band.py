"""A band's slices, set into the whole picture, decode to what x264 meant."""

from fractions import Fraction
from itertools import pairwise

import av
import numpy as np
import pytest

from lecturekit.render.band import BandEncoder
from lecturekit.render.h264 import FRAME_NUMBERS, Encoder, configure
from lecturekit.render.ops import Format
from lecturekit.render.slices import Slice, leading_number, slices
from lecturekit.render.yuv import YuvCanvas

FORMAT = Format(170, 296, Fraction(60))  # neither side is a whole number of macroblocks
FRAMES = 2 * FRAME_NUMBERS + 3


def pictures(moving):
    """Stripes that scroll ever faster in the rows `moving`, which tempts x264 to look past them."""
    stripes = np.random.default_rng(0).integers(0, 256, (FORMAT.height // 8, 11, 4), np.uint8)
    still = stripes.repeat(8, axis=0).repeat(16, axis=1)[:, : FORMAT.width]
    for number in range(FRAMES):
        shift = number * (number - FRAMES) // 2 * 2
        rgba = np.zeros((FORMAT.height + 1, FORMAT.width, 4), np.uint8)[:-1]
        rgba[:] = still
        rgba[moving] = np.roll(still, shift, axis=0)[moving]
        canvas = YuvCanvas(FORMAT.width, FORMAT.height)
        canvas.update(rgba, (0, 0, FORMAT.width, FORMAT.height))
        yield canvas


def encoded(changing, moving):
    encoder = BandEncoder(FORMAT, changing)
    for number, canvas in enumerate(pictures(moving), 1):
        encoder.add(canvas, keyframe=number == FRAMES)
    return encoder


def lumas(packets, format=FORMAT):
    configure(settings := av.CodecContext.create("libx264", "w"), format)
    settings.open()
    decoder = av.CodecContext.create("h264", "r")
    decoder.extradata, decoder.options = settings.extradata, {"err_detect": "explode+bitstream"}
    frames = [frame for packet in packets for frame in decoder.decode(av.Packet(packet.data))]
    assert not any(frame.is_corrupt for frame in frames)
    return np.array([frame.to_ndarray()[: format.height] for frame in frames], float)


def worst_error(packets, moving):
    wanted = [canvas.frame().to_ndarray()[: FORMAT.height] for canvas in pictures(moving)]
    return np.abs(lumas(packets) - wanted).mean(axis=2).max()


@pytest.mark.parametrize(
    "changing", [range(96, 192), range(64), range(32, 64), range(192, 296), range(128, 256)]
)
def test_the_decoder_holds_what_the_encoder_held(changing):
    encoder = encoded(changing, changing)
    rows = encoder._rows
    own = encoder._parts[rows].packets
    assert len(own) == FRAMES
    assert len(rows) < FORMAT.height
    alone = lumas(own, Format(FORMAT.width, len(rows), FORMAT.fps))
    assert np.array_equal(lumas(encoder.packets)[:, rows], alone)
    assert worst_error(encoder.packets, changing) < 3
    assert [packet.is_keyframe for packet in encoder.packets] == [1, *[0] * (FRAMES - 2), 1]


@pytest.mark.parametrize("moving", [range(32, 192), range(96, 256)], ids=["above", "below"])
def test_a_touched_margin_hands_over_to_the_whole_picture(moving):
    packets = encoded(range(96, 192), moving).packets
    assert worst_error(packets, moving) < 3
    assert packets[1].is_keyframe
    for earlier, later in pairwise(packets):
        if earlier.is_keyframe and later.is_keyframe:
            assert keyframe_id(earlier) != keyframe_id(later)


def keyframe_id(packet):
    _, bits = leading_number(slices(packet.data)[0].bits)  # the slice's type
    _, bits = leading_number(bits)  # its parameter set
    return leading_number(bits[4:])[0]  # after the frame's number


def test_slices_pack_to_the_bytes_that_x264_wrote():
    encoder = Encoder(FORMAT)
    for canvas in pictures(range(FORMAT.height)):
        encoder.add(canvas.frame())
    for packet in encoder.packets:
        (part,) = slices(packet.data)
        assert packet.data.endswith(part.packed())


@pytest.mark.parametrize("first", range(0, 300, 23))
@pytest.mark.parametrize("zeros", range(20, 50, 3))
def test_runs_of_zeros_never_look_like_a_start_code(first, zeros):
    part = Slice(1, first, f"1{'0' * zeros}11{'0' * zeros}1")
    assert slices(part.packed() * 2) == [part, part]
