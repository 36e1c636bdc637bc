#include "cli/common/imports.h"

#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "cli/common/output.h"

typedef struct symbol_name {
  char text[128];
} symbol_name;

static bool read_at(FILE *file, size_t offset, void *to, size_t size) {
  return fseek(file, (long)offset, SEEK_SET) == 0 && fread(to, 1, size, file) == size;
}

static bool read_section(FILE *file, const ElfW(Ehdr) * header, size_t index, ElfW(Shdr) * to) {
  return index < header->e_shnum &&
         read_at(file, header->e_shoff + index * sizeof *to, to, sizeof *to);
}

static symbol_name name_at(FILE *file, const ElfW(Shdr) * strings, size_t offset) {
  symbol_name name = {""};
  (void)read_at(file, strings->sh_offset + offset, name.text, sizeof name.text - 1);
  return name;
}

static bool starts_with(symbol_name name, const char *prefix) {
  return strncmp(name.text, prefix, strlen(prefix)) == 0;
}

// Appends the imports that a section names. False if the section shows that they do no harm.
static bool scan_section(FILE *file, const ElfW(Shdr) * section, const ElfW(Shdr) * strings,
                         json_t *imports) {
  ElfW(Sym) symbol;
  for (size_t at = 0; section->sh_type == SHT_DYNSYM && at < section->sh_size;
       at += sizeof symbol) {
    if (!read_at(file, section->sh_offset + at, &symbol, sizeof symbol)) break;
    const symbol_name name = name_at(file, strings, symbol.st_name);
    if (symbol.st_shndx != SHN_UNDEF && starts_with(name, "opmint_plugin_ops")) return false;
    if (symbol.st_shndx == SHN_UNDEF && starts_with(name, "opmint_"))
      json_array_append_new(imports, json_text(name.text));
  }
  ElfW(Dyn) entry;
  for (size_t at = 0; section->sh_type == SHT_DYNAMIC && at < section->sh_size;
       at += sizeof entry) {
    if (!read_at(file, section->sh_offset + at, &entry, sizeof entry)) break;
    if (entry.d_tag != DT_NEEDED) continue;
    if (starts_with(name_at(file, strings, entry.d_un.d_val), "libopmint.so")) return false;
  }
  return true;
}

json_t *library_imports(const char *path) {
  json_t *imports = json_array();
  FILE *file = fopen(path, "rb");
  if (!file) return imports;
  ElfW(Ehdr) header = {0};
  ElfW(Shdr) section;
  ElfW(Shdr) strings;
  bool matter = read_at(file, 0, &header, sizeof header);
  for (size_t i = 0; matter && read_section(file, &header, i, &section); i++) {
    if (read_section(file, &header, section.sh_link, &strings))
      matter = scan_section(file, &section, &strings, imports);
  }
  fclose(file);
  if (!matter) json_array_clear(imports);
  return imports;
}
