//===- Settings.cpp - The simulated device, from the environment ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Settings.h"

#include "Simulator/Support.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace normfuse::sim {

static std::string_view getVariable(const char *name) {
  const char *value = std::getenv(name);
  return value ? value : "";
}

/// Leaves `value` alone when the variable is unset.
static bool readNumber(const char *name, uint64_t least, uint64_t most,
                       uint64_t &value, std::string &error) {
  std::string_view text = getVariable(name);
  if (text.empty())
    return true;
  if (readAll(text, value) && value >= least && value <= most)
    return true;
  error = concat(name, " is '", text, "'; expected an integer from ", least,
                 " to ", most);
  return false;
}

static bool readAllowed(unsigned &allowed, std::string &error) {
  static constexpr std::array<std::string_view, 6> kNames = {
      "proxy-fence", "proxy-overwrite", "tcgen05-fence",
      "wgmma-fence", "cluster-scope",   "exit-order"};
  for (std::string_view rest = getVariable("NORMFUSE_SIM_ALLOW");
       !rest.empty();) {
    std::string_view name = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), name.size() + 1));
    const auto *found = std::find(kNames.begin(), kNames.end(), name);
    if (found == kNames.end()) {
      error = concat("NORMFUSE_SIM_ALLOW names '", name, "'; the rules are");
      for (std::string_view known : kNames)
        error += concat(" ", known);
      return false;
    }
    allowed |= 1U << (found - kNames.begin());
  }
  return true;
}

std::optional<Settings> Settings::read(std::string &error) {
  Settings settings;
  std::string_view chip = getVariable("NORMFUSE_SIM_CHIP");
  if (chip == "sm_90a") {
    settings.capability = 90;
  } else if (!chip.empty() && chip != "sm_100a") {
    error =
        concat("NORMFUSE_SIM_CHIP is '", chip, "'; expected sm_90a or sm_100a");
    return std::nullopt;
  }
  settings.multiprocessors = settings.capability == 90 ? 132 : 148;
  uint64_t mebibytes = 4096;
  constexpr uint64_t kAny = lowBits(64);
  if (!readNumber("NORMFUSE_SIM_SMS", 1, 1024, settings.multiprocessors,
                  error) ||
      !readNumber("NORMFUSE_SIM_SEED", 0, kAny, settings.seed, error) ||
      !readNumber("NORMFUSE_SIM_MEMORY_MB", 1, 1U << 24, mebibytes, error) ||
      !readNumber("NORMFUSE_SIM_STEPS", 1, kAny, settings.stepLimit, error) ||
      !readAllowed(settings.allowed, error))
    return std::nullopt;
  settings.calibratedForms = getVariable("NORMFUSE_SIM_FORMS");
  settings.memoryLimit = mebibytes << 20;
  return settings;
}

} // namespace normfuse::sim
