// The disk cache of compiled programs.
#include <opmint/xpu.h>
#include <sys/stat.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>

#include "support/support.h"
#include "xpu/opencl_shim.h"

namespace {

namespace fs = std::filesystem;

std::string ReadFile(const fs::path &path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

class ProgramCache : public testing::Test {
 protected:
  void SetUp() override {
    std::string name = testing::TempDir() + "opmint-cache-XXXXXX";
    ASSERT_TRUE(mkdtemp(name.data()));
    root = name;
    folder = root / "some/folder";
    Set("OPMINT_XPU_CACHE", folder);
    shim.on_source = [this](const std::string &) { compiled++; };
    shim.on_binary = [this](const std::string &) { return ++loaded; };
  }

  void TearDown() override {
    shim = {};
    for (const auto &[name, value] : saved)
      value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    fs::remove_all(root);
  }

  void Set(const char *name, const std::string &value) {
    const char *old = getenv(name);
    saved.emplace(name, old ? std::optional<std::string>(old) : std::nullopt);
    setenv(name, value.c_str(), 1);
  }

  // Each call has a context of its own, as one in a new process would.
  static opmint_status Call(decltype(opmint_add) op, const char *build_options) {
    Context context = MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
    const opmint_xpu_options options{sizeof options, nullptr, build_options, 0};
    EXPECT_EQ(opmint_xpu_attach(context.get(), &options), OPMINT_OK);
    const float values[] = {1, 2, 3};
    OwnedTensor x(context, View(values, OPMINT_FLOAT32, {3}), Device(nullptr, "xpu:kl3"));
    const opmint_status status = op(context.get(), &x, &x, &x);
    if (status != OPMINT_OK) return status;
    EXPECT_THAT(x.Read<float>(), ElementsAre(2, 4, 6));
    return status;
  }

  static void Compute() { ASSERT_OK(Call(opmint_add, nullptr)); }

  // Where its program came from.
  std::string Origin() {
    compiled = loaded = 0;
    Compute();
    return std::string(loaded ? "binary" : "") + (compiled ? "source" : "");
  }

  static std::vector<fs::path> Files(const fs::path &under) {
    std::vector<fs::path> files;
    for (const auto &entry : fs::recursive_directory_iterator(under)) {
      if (!entry.is_directory()) files.push_back(entry);
    }
    return files;
  }

  fs::path root, folder;
  std::atomic<int> compiled{0}, loaded{0};
  std::map<std::string, std::optional<std::string>> saved;
};

TEST_F(ProgramCache, IsKeyedBySourceOptionsDeviceAndDriver) {
  EXPECT_EQ(Origin(), "source");
  EXPECT_EQ(Origin(), "binary");
  for (cl_uint key : {CL_DEVICE_NAME, CL_DRIVER_VERSION}) {
    shim.device_answers = {{key, Text("another")}};
    EXPECT_EQ(Origin(), "source");
  }
  shim.device_answers = {};
  EXPECT_EQ(Origin(), "binary");
  EXPECT_EQ(Files(folder).size(), 3U);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);

  // From here on a miss fails, which spares the time of compiling.
  shim.on_source = [](const std::string &) { shim.calls_until_fault = 0; };
  Compute();
  EXPECT_FAILS(Call(opmint_multiply, nullptr), OPMINT_OUT_OF_MEMORY, "create a program");
  EXPECT_FAILS(Call(opmint_add, "-DOTHER"), OPMINT_OUT_OF_MEMORY, "create a program");
}

TEST_F(ProgramCache, ADamagedEntryIsRebuiltAndNeverReachesTheDriver) {
  Compute();
  const fs::path path = Files(folder).at(0);
  const std::string sound = ReadFile(path);
  std::vector<std::string> damaged = {"", sound.substr(0, 20), sound.substr(0, sound.size() - 1),
                                      sound + '\0'};
  for (size_t at : {size_t{0}, size_t{8}, size_t{23}, size_t{24}, size_t{40}, sound.size() - 1})
    damaged.emplace_back(sound)[at] ^= 0x10;
  for (const std::string &text : damaged) {
    SCOPED_TRACE(&text - damaged.data());
    std::ofstream(path, std::ios::binary) << text;
    EXPECT_EQ(Origin(), "source");
    EXPECT_EQ(Origin(), "binary");
  }
  fs::permissions(path, fs::perms::others_write, fs::perm_options::add);
  EXPECT_EQ(Origin(), "source");
  fs::remove(path);
  ASSERT_EQ(mkfifo(path.c_str(), S_IRWXU), 0);
  EXPECT_EQ(Origin(), "source");
  EXPECT_EQ(Origin(), "binary");
}

TEST_F(ProgramCache, ABinaryThatTheDriverRefusesIsRebuilt) {
  Compute();
  const int before = live_objects;
  shim.on_binary = [this](const std::string &) { return !++loaded; };
  EXPECT_EQ(Origin(), "binarysource");
  for (int call : {0, 1, 2}) {  // creating the program, building it, and creating the kernel
    shim.on_binary = [this, call](const std::string &) {
      shim.calls_until_fault = call;
      return ++loaded;
    };
    EXPECT_EQ(Origin(), "binarysource");
  }
  EXPECT_EQ(live_objects, before);
}

// Permissions would not stop a test that runs as root.
TEST_F(ProgramCache, AFolderThatCannotBeWrittenOnlyCostsTime) {
  Compute();
  const fs::path path = Files(folder).at(0);
  for (const fs::path &unusable : {path / "under_a_file", root / std::string(5000, 'x')}) {
    Set("OPMINT_XPU_CACHE", unusable);
    EXPECT_EQ(Origin(), "source");
  }
  Set("OPMINT_XPU_CACHE", folder);
  fs::remove(path);
  fs::create_directory(path);
  EXPECT_EQ(Origin(), "source");
  EXPECT_THAT(Files(root), testing::IsEmpty());
}

TEST_F(ProgramCache, ManyWritersLeaveOneSoundEntry) {
  SpawnTasks(
      nullptr, 4, [](void *, int32_t) { Compute(); }, nullptr);
  EXPECT_EQ(Files(folder).size(), 1U);
  EXPECT_EQ(Origin(), "binary");
}

TEST_F(ProgramCache, TheEnvironmentChoosesTheFolder) {
  Compute();  // a driver reads these variables too, when it starts
  fs::remove_all(folder);
  Set("OPMINT_CACHE_DIR", root / "own");
  Set("XDG_CACHE_HOME", root / "shared");
  Set("HOME", root / "home");
  Set("OPMINT_XPU_CACHE", "");
  shim.platform_answers = {{CL_PLATFORM_NAME, Text("Portable Computing Language")}};
  Compute();
  shim.platform_answers = {{CL_PLATFORM_NAME, Text("Another")}};
  Set("OPMINT_XPU_CACHE", "off");
  Compute();
  EXPECT_THAT(Files(root), testing::IsEmpty());
  for (const auto &[variable, expected] : {std::pair{"OPMINT_XPU_CACHE", "own/opencl"},
                                           {"OPMINT_CACHE_DIR", "shared/opmint/opencl"},
                                           {"XDG_CACHE_HOME", "home/.cache/opmint/opencl"}}) {
    Set(variable, "");
    Compute();
    EXPECT_EQ(Files(root / expected).size(), 1U);
  }
}

}  // namespace
