// A file is the length of its header in 8 little-endian bytes, the header in JSON, and the data.
#include "safetensors.h"

#include <inttypes.h>
#include <string.h>

#include "fail.h"
#include "files.h"

#define INDEX "model.safetensors.index.json"

struct safetensors {
  json_t *entries;  // name -> its header's entry, with the "file" and "offset" where it lies
  size_t file_count;
  mapped_file files[];
};

typedef struct stored_dtype {
  const char *name;
  int64_t size;
  opmint_dtype as_weight;  // none for a dtype that a file may hold, but a weight may not have
} stored_dtype;

static const stored_dtype *find_dtype(const char *name) {
  static const stored_dtype dtypes[] = {
      {"F64", 8, OPMINT_FLOAT64},     {"F32", 4, OPMINT_FLOAT32},    {"F16", 2, OPMINT_FLOAT16},
      {"BF16", 2, OPMINT_BFLOAT16},   {"I64", 8, OPMINT_DTYPE_NONE}, {"I32", 4, OPMINT_DTYPE_NONE},
      {"I16", 2, OPMINT_DTYPE_NONE},  {"I8", 1, OPMINT_DTYPE_NONE},  {"U8", 1, OPMINT_DTYPE_NONE},
      {"BOOL", 1, OPMINT_DTYPE_NONE},
  };
  for (size_t i = 0; i < sizeof dtypes / sizeof *dtypes; i++)
    if (!strcmp(name, dtypes[i].name)) return &dtypes[i];
  return NULL;
}

typedef struct extent {
  json_int_t begin, end;
  const char *name;
} extent;

static int compare_extents(const void *left, const void *right) {
  const extent *a = left, *b = right;
  if (a->begin != b->begin) return a->begin < b->begin ? -1 : 1;
  return (a->end > b->end) - (a->end < b->end);
}

static extent check_entry(const char *file, const char *name, json_t *entry) {
  extent at = {.name = name};
  const char *dtype_name;
  json_t *shape;
  if (json_unpack(entry, "{s:s, s:o, s:[II!]}", "dtype", &dtype_name, "shape", &shape,
                  "data_offsets", &at.begin, &at.end) ||
      !json_is_array(shape) || at.begin < 0 || at.end < at.begin)
    fail("%s: %s needs a dtype, a shape and two rising data_offsets", file, name);
  const stored_dtype *dtype = find_dtype(dtype_name);
  if (!dtype) fail("%s: %s has the unsupported dtype %s", file, name, dtype_name);
  int64_t bytes = dtype->size;
  for (size_t axis = 0; axis < json_array_size(shape); axis++) {
    const json_t *size = json_array_get(shape, axis);
    if (!json_is_integer(size) || json_integer_value(size) < 0 ||
        __builtin_mul_overflow(bytes, json_integer_value(size), &bytes))
      fail("%s: %s has an invalid shape", file, name);
  }
  if (bytes != at.end - at.begin)
    fail("%s is inconsistent: the shape of %s needs %" PRId64
         " bytes, and its data_offsets give %lld",
         file, name, bytes, at.end - at.begin);
  return at;
}

// The format has the tensors cover the data exactly, without gaps or overlaps.
static void check_extents(const char *file, extent *extents, size_t count, json_int_t data_size) {
  qsort(extents, count, sizeof *extents, compare_extents);
  json_int_t end = 0;
  for (size_t i = 0; i < count; end = extents[i++].end)
    if (extents[i].begin != end)
      fail("%s is inconsistent: %s %s", file, extents[i].name,
           extents[i].begin < end ? "overlaps another tensor" : "follows a gap");
  if (end != data_size)
    fail("%s is %s: its header lists %lld bytes of data, and it has %lld", file,
         end > data_size ? "truncated" : "inconsistent", end, data_size);
}

static void add_file(safetensors *weights, const char *folder, const char *name) {
  const mapped_file file = file_map(folder, name);
  if (file.size < 8) fail("%s is truncated: it has only %zu bytes", name, file.size);
  uint64_t length = 0;
  for (int i = 7; i >= 0; i--) length = length << 8 | (uint8_t)file.bytes[i];
  if (length > file.size - 8)
    fail("%s is truncated, or is not safetensors: its header would end after the file", name);
  json_t *header = parse_object(file.bytes + 8, length, name);
  json_object_del(header, "__metadata__");

  extent *extents = allocate(json_object_size(header), sizeof *extents);
  size_t count = 0;
  const char *tensor;
  json_t *entry;
  json_object_foreach(header, tensor, entry) {
    if (safetensors_has(weights, tensor)) fail("%s: %s is in another shard too", name, tensor);
    extents[count] = check_entry(name, tensor, entry);
    json_object_set_new(entry, "file", json_integer((json_int_t)weights->file_count));
    json_object_set_new(entry, "offset",
                        json_integer(8 + (json_int_t)length + extents[count++].begin));
    json_object_set(weights->entries, tensor, entry);
  }
  check_extents(name, extents, count, (json_int_t)(file.size - 8 - length));
  weights->files[weights->file_count++] = file;
  free(extents);
  json_decref(header);
}

// The names of the files, as the keys of an object.
static json_t *list_files(const char *folder) {
  if (file_exists(folder, "model.safetensors") || !file_exists(folder, INDEX))
    return json_pack("{s:n}", "model.safetensors");
  json_t *index = read_object(folder, INDEX), *names = json_object(), *shard;
  json_t *map = json_object_get(index, "weight_map");
  if (!json_is_object(map)) fail(INDEX " has no weight_map");
  const char *tensor;
  json_object_foreach(map, tensor, shard) {
    if (!json_is_string(shard) || strchr(json_string_value(shard), '/'))
      fail(INDEX ": the shard of %s must be a file in the model's folder", tensor);
    json_object_set_new(names, json_string_value(shard), json_null());
  }
  json_decref(index);
  return names;
}

safetensors *safetensors_open(const char *folder) {
  json_t *names = list_files(folder);
  safetensors *weights =
      allocate(1, sizeof *weights + json_object_size(names) * sizeof(mapped_file));
  weights->entries = json_object();
  for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at))
    add_file(weights, folder, json_object_iter_key(at));
  json_decref(names);
  return weights;
}

void safetensors_close(safetensors *weights) {
  for (size_t i = 0; i < weights->file_count; i++) file_unmap(weights->files[i]);
  json_decref(weights->entries);
  free(weights);
}

bool safetensors_has(const safetensors *weights, const char *name) {
  return json_object_get(weights->entries, name) != NULL;
}

opmint_tensor safetensors_get(const safetensors *weights, const char *name, opmint_ints shape) {
  const char *dtype_name;
  json_t *stored_shape;
  json_int_t file, offset;
  if (json_unpack(json_object_get(weights->entries, name), "{s:s, s:o, s:I, s:I}", "dtype",
                  &dtype_name, "shape", &stored_shape, "file", &file, "offset", &offset))
    fail("the weights have no tensor %s", name);
  const opmint_dtype dtype = find_dtype(dtype_name)->as_weight;
  if (!dtype) fail("%s has the dtype %s, and a weight must be a float", name, dtype_name);

  json_t *needed = json_array();
  for (size_t axis = 0; axis < shape.size; axis++)
    json_array_append_new(needed, json_integer(shape.data[axis]));
  if (!json_equal(needed, stored_shape))
    fail("%s has the shape %s, and config.json implies %s", name, json_dumps(stored_shape, 0),
         json_dumps(needed, 0));
  json_decref(needed);
  return opmint_tensor_view(weights->files[file].bytes + offset, dtype, (int32_t)shape.size,
                            shape.data);
}
