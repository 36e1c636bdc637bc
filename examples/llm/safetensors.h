// The tensors of model.safetensors, or of the shards that model.safetensors.index.json lists.
#ifndef LLM_SAFETENSORS_H
#define LLM_SAFETENSORS_H

#include <opmint/opmint.h>

typedef struct safetensors safetensors;

// Maps the files, and checks each header against its file.
safetensors *safetensors_open(const char *folder);
void safetensors_close(safetensors *weights);

bool safetensors_has(const safetensors *weights, const char *name);

// A read-only view of the mapped file. The tensor must be a float, of this shape.
opmint_tensor safetensors_get(const safetensors *weights, const char *name, opmint_ints shape);

#endif
