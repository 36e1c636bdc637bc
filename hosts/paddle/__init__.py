"""An opmint device as PaddlePaddle's device "opmint". Call `enable` before importing Paddle."""

from __future__ import annotations

from ._plugin import enable, kernels, report

__all__ = ["enable", "kernels", "report"]
