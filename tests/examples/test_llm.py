"""opmint-llm and its Python front, on tiny random models."""

import json
import sys

import numpy as np
import pytest
from cmake_projects import Checkout, build, succeed
from conftest import BUILD, ROOT, opmint, run
from tiny_models import GPT2, LLAMA, VOCABULARY, TinyModel, safetensors_bytes

PROGRAM = BUILD / "bin/opmint-llm"
PROMPT = [5, 99, 0, 17, 100, 42, 42]
SIZE_LIMIT = 400_000
families = pytest.mark.parametrize("config", [GPT2, LLAMA], ids=["gpt2", "llama"])


def llm(folder, *options, prompt=PROMPT, count=12, program=PROGRAM, **environment):
    tokens = ",".join(map(str, prompt))
    return run(program, folder, "--tokens", tokens, "--count", count, *options, **environment)


def generate(folder, *options, **more):
    result = llm(folder, "--json", *options, **more)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["tokens"]


def logits_before(model, prompt, tokens):
    return model.logits(prompt + tokens[:-1])[len(prompt) - 1 :]


def assert_greedy(model, prompt, tokens):
    assert tokens == logits_before(model, prompt, tokens).argmax(1).tolist()
    assert len(set(tokens)) > 3


@families
@pytest.mark.parametrize("stored", ["F32", "F16", "BF16"])
@pytest.mark.parametrize("length", [1, 7, 530])  # the last is read in two batches
def test_greedy_tokens_are_the_reference_s(tmp_path, config, stored, length):
    model, prompt = TinyModel(config, stored), [7 * i % VOCABULARY for i in range(length)]
    tokens = generate(model.save(tmp_path), prompt=prompt, count=20)
    assert len(tokens) == 20
    assert_greedy(model, prompt, tokens)


@families
def test_every_call_stays_on_kl3(tmp_path, config):
    model = TinyModel(config)
    tokens = generate(model.save(tmp_path), "--device=xpu:kl3", OPMINT_FALLBACK="forbid")
    assert_greedy(model, PROMPT, tokens)


@families
def test_bfloat16_chooses_tokens_that_are_nearly_the_best(tmp_path, config):
    model = TinyModel(config, "BF16")
    tokens = generate(model.save(tmp_path), "--dtype", "bfloat16", count=40)
    logits = logits_before(model, PROMPT, tokens)
    assert (logits.max(1) - logits[range(40), tokens] < logits.std(1) / 4).all()


@pytest.mark.parametrize("k", [3, 10**6])
def test_top_k_draws_among_the_likeliest(tmp_path, k):
    model = TinyModel(LLAMA)
    tokens = generate(model.save(tmp_path), "--top-k", k, count=500)
    logits = logits_before(model, PROMPT, tokens)
    ranks = (logits > logits[range(500), tokens][:, None] + 1e-3).sum(1)
    assert ranks.max() < k
    weights = np.exp(-np.sort(-logits)[:, :k])
    expected = (weights[:, 0] / weights.sum(1)).mean()
    assert abs((ranks == 0).mean() - expected) < 0.14  # over six standard deviations


def test_shards_and_a_config_from_windows_give_the_same_tokens(tmp_path):
    model = TinyModel(LLAMA)
    expected = generate(model.save(tmp_path))
    (tmp_path / "model.safetensors").unlink()
    shard_of = {name: f"part{i % 2}.safetensors" for i, name in enumerate(model.tensors)}
    for shard in set(shard_of.values()):
        tensors = {name: x for name, x in model.tensors.items() if shard_of[name] == shard}
        (tmp_path / shard).write_bytes(safetensors_bytes(tensors))
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shard_of}))
    config = tmp_path / "config.json"
    config.write_bytes(config.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert generate(tmp_path) == expected


def test_the_whole_context_can_be_used(tmp_path):
    model = TinyModel(GPT2 | {"n_positions": 18})
    assert_greedy(model, PROMPT, generate(model.save(tmp_path), count=12))
    assert_refused(llm(tmp_path, count=13), "leaves room for a --count of at most 12")
    assert generate(tmp_path, count=0) == []


def assert_refused(result, message, status=1):
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("prompt", "options", "status", "message"),
    [
        ([101], [], 1, "token 101 is out of range: the vocabulary has 101"),
        ([-1], [], 1, "token -1 is out of range"),
        ([1] * 601, [], 1, "601 tokens is longer than the model's context of 600"),
        ([1, "", 2], [], 2, "each of --tokens must be an integer"),
        ([1], ["--top-k=0"], 2, "--top-k must be 1 or more"),
        ([1], ["--dtype=int8"], 2, "--dtype must be float32 or bfloat16"),
        ([1], ["--device=xpu:kl9"], 1, "kl9"),
        ([1], ["another"], 2, "one folder"),
    ],
)
def test_a_bad_command_line_is_refused(tmp_path, prompt, options, status, message):
    assert_refused(llm(TinyModel(LLAMA).save(tmp_path), *options, prompt=prompt), message, status)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"model_type": "mamba"}, 'unknown architecture "mamba"'),
        ({"hidden_size": 44}, "head_dim must be even"),
        ({"intermediate_size": 71}, "has the shape [70, 40], and config.json implies [71, 40]"),
        ({"num_hidden_layers": 3}, "no tensor model.layers.2.input_layernorm.weight"),
        ({"num_hidden_layers": 1}, "config.json has only 1 layers"),
        ({"num_hidden_layers": "two"}, "num_hidden_layers must be an integer"),
        ({"num_key_value_heads": 3}, "num_key_value_heads must divide"),
        ({"hidden_act": "relu"}, 'hidden_act = "relu" is not implemented'),
        ({"rope_scaling": {"rope_type": "yarn"}}, "yarn"),
    ],
)
def test_a_bad_config_is_refused(tmp_path, setting, message):
    model = TinyModel(LLAMA)
    model.config |= setting
    assert_refused(llm(model.save(tmp_path)), message)


@pytest.mark.parametrize("kept", [0, 5, 100, -1])
def test_a_truncated_file_is_refused(tmp_path, kept):
    path = TinyModel(LLAMA).save(tmp_path) / "model.safetensors"
    path.write_bytes(path.read_bytes()[:kept])
    assert_refused(llm(tmp_path), "model.safetensors is truncated")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"shape": [41]}, "the shape of model.norm.weight needs 164 bytes"),
        ({"shape": [2**62, 2**62]}, "model.norm.weight has an invalid shape"),
        ({"data_offsets": [8, 168]}, "model.norm.weight overlaps another tensor"),
        ({"data_offsets": [160, 0]}, "two rising data_offsets"),
        ({"dtype": "F4"}, "unsupported dtype F4"),
        ({"dtype": "I32"}, "a weight must be a float"),
    ],
)
def test_an_inconsistent_file_is_refused(tmp_path, entry, message):
    TinyModel(LLAMA).save(tmp_path, lambda header: header["model.norm.weight"].update(entry))
    assert_refused(llm(tmp_path), message)


@pytest.fixture
def complete(tmp_path):
    """Runs the front on a model whose tokens are the words w0 to w100."""
    tokenizer = {
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {
            "type": "BPE",
            "vocab": {f"w{i}": i for i in range(VOCABULARY)},
            "merges": [],
            "ignore_merges": True,
        },
        "version": "1.0",
        "added_tokens": [],
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    front = (sys.executable, ROOT / "examples/llm/complete.py", "--program", PROGRAM)
    return lambda *options: run(*front, "--model", tmp_path, *options)


def test_the_front_prints_the_text_up_to_its_end(tmp_path, complete):
    model = TinyModel(LLAMA)
    tokens = generate(model.save(tmp_path), prompt=[5, 9])
    model.config["eos_token_id"] = [tokens[6]]
    model.save(tmp_path)
    words = [f"w{token}" for token in [5, 9, *tokens[: tokens.index(tokens[6])]]]
    assert complete("--prompt", "w5 w9", "--count", "12").stdout.split() == words


def test_the_front_names_what_is_wrong(tmp_path, complete):
    TinyModel(LLAMA).save(tmp_path)
    assert_refused(complete("--prompt", " "), "the prompt has no tokens")
    assert_refused(complete("--prompt", "w1 \udcff"), "the prompt is not valid UTF-8")
    assert_refused(complete("--prompt", "w1", "--dtype", "int8"), "--dtype must be", 2)
    (tmp_path / "tokenizer.json").unlink()
    assert_refused(complete(), "tokenizer.json")


@pytest.mark.slow
def test_a_build_for_one_model_is_small(tmp_path):
    model, trace = TinyModel(LLAMA, "BF16"), tmp_path / "calls.jsonl"
    folder = model.save(tmp_path / "model")
    generate(folder, OPMINT_TRACE=str(trace))
    options = (f"-DOPMINT_SELECT={trace}", f"-DOPMINT_PYTHON={sys.executable}", "-DOPMINT_XPU=OFF")
    options += ("-DOPMINT_AVX512=OFF", "-DBUILD_TESTING=OFF")
    program = build(ROOT, tmp_path / "build", *options) / "bin/opmint-llm"
    succeed("strip", program)
    assert program.stat().st_size < SIZE_LIMIT
    assert_greedy(model, PROMPT, generate(folder, program=program))


@pytest.mark.slow
def test_a_word_in_the_op_list_ends_a_fallback(tmp_path):
    """The steps of docs/language-model.md, in a selective build to save time."""
    model, trace = TinyModel(LLAMA), tmp_path / "calls.jsonl"
    folder = model.save(tmp_path / "model")
    generate(folder, OPMINT_TRACE=str(trace))
    assert "attention: [float32]" in opmint("replay", trace, "--device=xpu:kl2").stdout
    assert_refused(llm(folder, "--device=xpu:kl2", OPMINT_FALLBACK="forbid"), "no attention kernel")

    (tmp_path / "checkout").mkdir()
    checkout = Checkout(tmp_path / "checkout")
    checkout.edit("xpu_op_list.yaml", "kl2:\n", "kl2:\n  attention: [float32]\n")
    options = (f"-DOPMINT_SELECT={trace}", f"-DOPMINT_PYTHON={sys.executable}", "-DOPMINT_AVX2=OFF")
    assert checkout.configure(*options).returncode == 0
    assert checkout.build("--target", "opmint_llm").returncode == 0
    program = checkout.folder / "build/bin/opmint-llm"
    tokens = generate(folder, "--device=xpu:kl2", program=program, OPMINT_FALLBACK="forbid")
    assert_greedy(model, PROMPT, tokens)
