//===- Program.cpp - Loads a PTX file -------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Program.h"

#include "Simulator/Decoder.h"
#include "Simulator/Support.h"

#include <algorithm>
#include <cstring>

namespace normfuse::sim {

/// Code for a plain target runs on later chips; code for `sm_Na` only on N.
static bool canRun(std::string_view target, const Settings &settings) {
  if (target == settings.chip())
    return true;
  if (target.substr(0, 3) != "sm_")
    return false;
  unsigned capability = 0;
  return readAll(target.substr(3), capability) &&
         capability <= settings.capability;
}

Module::~Module() {
  for (const Global &global : globals)
    memory.release(global.address);
}

const Module::Global *Module::findGlobal(std::string_view name) const {
  for (const Global &global : globals)
    if (global.name == name)
      return &global;
  return nullptr;
}

bool Module::addGlobal(const syntax::Variable &variable,
                       const Settings &settings, std::string &error) {
  auto fail = [&](const char *cause) {
    error = concat("line ", variable.line, ": '", variable.name, "' ", cause);
    return false;
  };
  unsigned size = variable.type.bytes();
  uint64_t given = variable.initializer.size() * size;
  uint64_t bytes = variable.bytes ? variable.bytes : given;
  if (given > bytes)
    return fail("has more initial values than elements");
  uint64_t address = memory.allocate(bytes, settings.memoryLimit,
                                     std::max(variable.alignment, 256U));
  if (address == 0)
    return fail("does not fit in NORMFUSE_SIM_MEMORY_MB");
  globals.push_back({std::string(variable.name), address, bytes});
  uint8_t *data = memory.find(address, bytes);
  std::memset(data, 0, bytes);
  for (const syntax::Operand &value : variable.initializer) {
    if (value.kind == syntax::Operand::Name)
      return fail("is initialised with an address, which is not supported");
    storeBytes(data, syntax::getLiteralBits(value, variable.type), size);
    data += size;
  }
  return true;
}

std::unique_ptr<Module> Module::load(std::string_view text,
                                     const Settings &settings,
                                     DeviceMemory &memory, std::string &error) {
  std::optional<syntax::File> file = syntax::parse(text, error);
  if (!file)
    return nullptr;
  if (!canRun(file->target, settings)) {
    error = concat("the PTX targets ", file->target,
                   ", but NORMFUSE_SIM_CHIP selects ", settings.chip());
    return nullptr;
  }
  auto module = std::make_unique<Module>(memory);
  module->target = file->target;
  for (const syntax::Variable &variable : file->variables)
    if ((variable.space == Space::Global || variable.space == Space::Const) &&
        !module->addGlobal(variable, settings, error))
      return nullptr;
  for (const syntax::Entry &entry : file->entries) {
    Kernel &kernel = module->kernels.emplace_back();
    if (!Decoder(*file, entry, *module, kernel, error).decodeKernel())
      return nullptr;
  }
  return module;
}

} // namespace normfuse::sim
