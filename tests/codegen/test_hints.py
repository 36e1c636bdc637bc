"""An unknown name gets a guess only where it is a slip or a synonym, and keeps its choices."""

import re

import pytest

from codegen.model.diagnostics import unknown
from codegen.model.dtypes import DTYPES, GROUPS

WORDS = [*DTYPES, *GROUPS]
FUNCTIONS = ["abs", "cos", "erf", "erfc", "exp", "expm1", "log", "log1p", "sign", "sqrt", "tanh"]
OPS = ["cast", "gelu", "logical_or", "maximum", "silu", "sin", "subtract", "sum", "tanh_grad"]
CASES = [
    (WORDS, "half=float16 FP16=float16 bf16=bfloat16 double=float64 long=int64 int8_t=int8"),
    (WORDS, "torch.half=float16 np.float32=float32 float=float32,floats boolean=bool"),
    (WORDS, "flaot32=float32 unit8=uint8 float23=float32 float_16=float16 bfloat61=bfloat16"),
    (WORDS, "int4= float128= complex32= tf32= string= qint8="),
    (FUNCTIONS, "rsqrt= floor= tan= atanh= cosh= sinh= log2= log10= exp2= erfcx= erfinv= sin="),
    (FUNCTIONS, "tahn=tanh sqtr=sqrt sqrtf=sqrt EXP=exp epx=exp ln=log fabs=abs logp1=log1p"),
    (OPS, "relu= selu= cat= minimum= logical_xor= tan_grad= cumsum= sign= tanh_double_grad="),
    (OPS, "substract=subtract sub=subtract swish=silu tanh_grd=tanh_grad TanhGrad=tanh_grad"),
    (["kl1", "kl2"], "kl4= KL2=kl2"),
]


@pytest.mark.parametrize(("known", "cases"), CASES, ids=range(len(CASES)))
def test_only_slips_and_synonyms_get_a_guess(known, cases):
    for typed, meant in (case.split("=") for case in cases.split()):
        message = unknown("name", typed, known)
        assert ",".join(re.findall(r"'(.*?)'", message)[1:]) == meant, message
        assert message.endswith(f"he choices are {', '.join(sorted(known))}")


def test_a_long_list_of_choices_is_left_out():
    known = ["where", *(f"op{n}" for n in range(100))]
    assert unknown("op", "wher", known) == "unknown op 'wher'; did you mean 'where'?"
