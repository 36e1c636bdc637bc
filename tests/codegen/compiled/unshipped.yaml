# Ops that opmint does not have, as a user might write them.

# x is [batch, groups, channels of a group, positions], and scale and bias are [groups, channels, 1].
- op : group_norm
  args : (Tensor x, Tensor scale, Tensor bias, float epsilon=1e-5, int begin=2)
  output : Tensor(out), Tensor(mean)
  optional : scale, bias
  output_kinds : {mean : computed}
  over : begin..
  formula : |
    mean = mean(x)
    out = (x - mean) * rsqrt(mean((x - mean) ** 2) + epsilon) * default(scale, 1) + bias
  dtypes : [bfloat16, float64]
  derive : 2

- op : kl_divergence
  args : (Tensor p, Tensor q, float temperature=1, int axis=-1, bool keepdim=false)
  output : Tensor(out)
  over : axis
  formula : |
    log_p = log_softmax(p / temperature)
    out = sum(exp(log_p) * (log_p - log_softmax(q / temperature)))
  dtypes : [float64]
  derive : 2

- op : gated_norm
  args : (Tensor x, Tensor gate, Tensor weight)
  output : Tensor(out)
  input_kinds : {weight : computed}
  formula : rms_norm(x * silu(gate), weight)
  dtypes : [float16, float64]
  derive : 2

- op : log_partition
  args : (Tensor x, Tensor length)
  output : Tensor(out)
  per_row : length
  input_kinds : {length : integer}
  formula : log(1 + sum(exp(x) if index < length else 0))
  dtypes : [float64]
  derive : 3

- op : spread
  args : (Tensor x, Tensor y, int[] axis={}, bool keepdim=false)
  output : Tensor(out), Tensor(range), Tensor(is_top), Tensor(is_wide)
  over : axis
  formula : |
    out = x - min(y) + sum(x * y)
    range = max(x) - min(x)
    is_top = x == max(x)
    is_wide = range > 6
  dtypes : [int8, int64]

# Elementwise, with every kind of tensor.
- op : dequantize
  args : (Tensor x, Tensor steps, Tensor scale, Tensor keep, int zero=0)
  output : Tensor(out), Tensor(wide)
  optional : steps
  input_kinds : {steps : integer, scale : computed, keep : bool}
  output_kinds : {wide : computed}
  formula : |
    wide = x + (steps - zero) * scale if keep or steps == zero else x * scale
    out = tanh(wide)
  dtypes : [float16, float64]
  derive : 1
