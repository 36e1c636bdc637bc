"""Three ordinary Paddle programs, which know nothing of opmint.

Each returns its optimizer, and a function that computes the loss of one batch.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import paddle
from paddle import nn
from paddle.nn import functional

Program = tuple[Any, Callable[[], Any]]


def classifier() -> Program:
    """Sorts points into ten clusters."""
    centres = paddle.randn([10, 32])
    labels = paddle.randint(0, 10, [256])
    points = centres[labels] + 2 * paddle.randn([256, 32])
    model = nn.Sequential(
        nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 10)
    )
    optimizer = paddle.optimizer.SGD(0.05, parameters=model.parameters())
    return optimizer, lambda: functional.cross_entropy(model(points), labels)


def transformer() -> Program:
    """Learns to reverse a sequence of tokens."""
    batch, length, width, vocabulary = 8, 32, 128, 64
    tokens = paddle.randint(0, vocabulary, [batch, length])
    targets = paddle.flip(tokens, 1).reshape([-1])
    positions = paddle.arange(length)
    words, places = nn.Embedding(vocabulary, width), nn.Embedding(length, width)
    layer = nn.TransformerEncoderLayer(width, 4, 4 * width, activation="gelu")
    rest = nn.Sequential(nn.TransformerEncoder(layer, 2), nn.Linear(width, vocabulary))
    optimizer = paddle.optimizer.AdamW(
        1e-3,
        parameters=words.parameters() + places.parameters() + rest.parameters(),
        grad_clip=nn.ClipGradByGlobalNorm(1.0),
    )

    def loss() -> Any:
        logits = rest(words(tokens) + places(positions))
        return functional.cross_entropy(logits.reshape([-1, vocabulary]), targets)

    return optimizer, loss


def physics() -> Program:
    """Solves u'' = -sin(x) with u(0) = u(pi) = 0. Training on u'' takes tanh's third gradient."""
    x = paddle.linspace(0, math.pi, 64).reshape([-1, 1])
    x.stop_gradient = False
    ends = paddle.to_tensor([[0.0], [math.pi]])
    model = nn.Sequential(
        nn.Linear(1, 32), nn.Tanh(), nn.Linear(32, 32), nn.Tanh(), nn.Linear(32, 1)
    )
    optimizer = paddle.optimizer.Adam(3e-3, parameters=model.parameters())

    def loss() -> Any:
        (slope,) = paddle.grad(model(x), x, create_graph=True)
        (curvature,) = paddle.grad(slope, x, create_graph=True)
        return ((curvature + paddle.sin(x)) ** 2).mean() + (model(ends) ** 2).mean()

    return optimizer, loss
