// Finding generations and reading their op lists. A generation is known by its name, so the
// built-in handle of xpu:kl2 leads to whichever attached backend has a generation of that name.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "runtime/device/backends.h"
#include "runtime/extension.h"

const char *opmint_generation_name(const opmint_generation *generation) {
  return generation ? generation->name : "cpu";
}

static bool is_built_in(const opmint_generation *generation) {
  for (size_t i = 0; i < opmint_generation_count; i++) {
    if (strcmp(opmint_generations[i].name, generation->name) == 0) return true;
  }
  return false;
}

const opmint_generation *opmint_generation_at(const opmint_context *context, size_t index) {
  if (index < opmint_generation_count) return &opmint_generations[index];
  index -= opmint_generation_count;
  for (const opmint_attachment *at = context ? context->backends : NULL; at; at = at->next) {
    for (size_t i = 0; i < at->backend.generation_count; i++) {
      const opmint_generation *generation = &at->backend.generations[i];
      if (!is_built_in(generation) && index-- == 0) return generation;
    }
  }
  return NULL;
}

static opmint_status parse_ordinal(const char *name, const char *digits, int32_t *ordinal) {
  char *end = NULL;
  long value = strtol(digits, &end, 10);
  if (*digits < '0' || *digits > '9' || *end || value >= OPMINT_MAX_ORDINALS) {
    return opmint_fail(OPMINT_NOT_FOUND, "the ordinal in '%s' is not a number from 0 to %d", name,
                       OPMINT_MAX_ORDINALS - 1);
  }
  *ordinal = (int32_t)value;
  return OPMINT_OK;
}

opmint_status opmint_find_device(const opmint_context *context, const char *name,
                                 opmint_device *device) {
  if (!name || !device) return opmint_refuse("%s is NULL", name ? "device" : "name");
  if (strcasecmp(name, "cpu") == 0) {
    *device = (opmint_device){0};
    return OPMINT_OK;
  }
  const opmint_generation *generation = NULL;
  for (size_t i = 0; (generation = opmint_generation_at(context, i)); i++) {
    size_t length = strlen(generation->name);
    if (strncasecmp(name, generation->name, length) != 0) continue;
    if (name[length] && name[length] != ':') continue;
    int32_t ordinal = 0;
    if (name[length]) OPMINT_TRY(parse_ordinal(name, name + length + 1, &ordinal));
    *device = (opmint_device){generation, ordinal};
    return OPMINT_OK;
  }
  opmint_text error = opmint_begin_error();
  opmint_append(&error, "unknown device '%s'; the devices are cpu", name);
  for (size_t i = 0; (generation = opmint_generation_at(context, i)); i++) {
    opmint_append(&error, ", %s", generation->name);
  }
  return OPMINT_NOT_FOUND;
}

opmint_target opmint_find_target(const opmint_context *context,
                                 const opmint_generation *generation) {
  for (opmint_attachment *at = context ? context->backends : NULL; at; at = at->next) {
    for (size_t i = 0; i < at->backend.generation_count; i++) {
      const opmint_generation *own = &at->backend.generations[i];
      if (strcmp(own->name, generation->name) != 0) continue;
      return (opmint_target){at, own};
    }
  }
  return (opmint_target){NULL, generation};
}

opmint_listing *opmint_listing_of(const opmint_context *context, opmint_target target,
                                  const opmint_op *op) {
  ptrdiff_t number = target.attachment ? opmint_op_number(context, op) : -1;
  if (number < 0) return NULL;
  const opmint_backend *backend = &target.attachment->backend;
  return target.attachment->listings + (size_t)number * backend->generation_count +
         (target.generation - backend->generations);
}

// A backend's row means the op that first had the name, since its kernel knows of no override.
static const opmint_op *op_of_row(const opmint_context *context, const opmint_listed_op *row) {
  const opmint_op *op = opmint_find_op(NULL, row->op);
  if (op) return opmint_resolve(op);
  op = opmint_find_op(context, row->op);
  return op && !op->overrides ? opmint_resolve(op) : NULL;
}

// What an op's own table lists for one of the XPU's generations.
static opmint_dtype_set listed_by_table(const opmint_generation *generation, const opmint_op *op) {
  for (size_t g = 0; g < op->table->generation_count; g++) {
    const opmint_generation *own = &op->table->generations[g];
    for (size_t i = 0; strcmp(own->name, generation->name) == 0 && i < own->op_count; i++) {
      if (strcmp(own->ops[i].op, op->info.name) == 0) return own->ops[i].dtypes;
    }
  }
  return 0;
}

static void fill_listings(const opmint_context *context, opmint_target target) {
  for (const opmint_extension *each = context->extensions; each; each = each->older) {
    for (size_t i = 0; i < each->table->op_count; i++) {
      const opmint_op *op = each->table->ops[i];
      opmint_listing_of(context, target, op)->dtypes =
          target.attachment->is_xpu ? listed_by_table(target.generation, op) : 0;
    }
  }
  for (size_t i = 0; i < target.generation->op_count; i++) {
    const opmint_listed_op *row = &target.generation->ops[i];
    const opmint_op *op = op_of_row(context, row);
    if (op) opmint_listing_of(context, target, op)->dtypes |= row->dtypes & ~op->excluded;
  }
}

void opmint_fill_listings(opmint_context *context) {
  for (opmint_attachment *at = context->backends; at; at = at->next) {
    for (size_t g = 0; g < at->backend.generation_count; g++) {
      fill_listings(context, (opmint_target){at, &at->backend.generations[g]});
    }
  }
}

static const opmint_listed_op *find_row(const opmint_context *context,
                                        const opmint_generation *generation, const opmint_op *op) {
  for (size_t i = 0; i < generation->op_count; i++) {
    if (op_of_row(context, &generation->ops[i]) == op) return &generation->ops[i];
  }
  return NULL;
}

opmint_dtype_set opmint_listed_dtypes(const opmint_context *context,
                                      const opmint_generation *generation, const opmint_op *op) {
  const opmint_listing *listing =
      opmint_listing_of(context, opmint_find_target(context, generation), op);
  if (listing) return listing->dtypes;
  if (op->table) return listed_by_table(generation, op);
  const opmint_listed_op *row = find_row(context, generation, op);
  return row ? row->dtypes : 0;
}

const char *opmint_listed_name(const opmint_context *context, opmint_device device,
                               const opmint_op *op) {
  const opmint_listed_op *row =
      find_row(context, opmint_find_target(context, device.generation).generation, op);
  return row ? row->op : op->info.name;
}

opmint_dtype_set opmint_unavailable_dtypes(const opmint_context *context, opmint_device device) {
  const opmint_attachment *attachment = opmint_find_target(context, device.generation).attachment;
  if (!attachment || device.ordinal < 0 || device.ordinal >= OPMINT_MAX_ORDINALS) return 0;
  const opmint_queue *queue = &attachment->queues[device.ordinal];
  return queue->open ? queue->info.unavailable : 0;
}
