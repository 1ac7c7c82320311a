//===- normfuse-run.cpp - Compile, run and check one function -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// docs/tools.md describes the flags and docs/numerics.md the check.
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Checker.h"
#include "Compiler/Compiler.h"
#include "Compiler/Executable.h"
#include "Device.h"
#include "Npy.h"
#include "RandomData.h"
#include "Reference/Contract.h"
#include "Roles.h"
#include "SavedData.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;
namespace cl = llvm::cl;

//===----------------------------------------------------------------------===//
// Flags
//===----------------------------------------------------------------------===//

namespace {

/// The value of --data that stands for every kind.
constexpr auto kAllData = static_cast<DataKind>(-1);

struct Flags {
  cl::OptionCategory category{"normfuse-run options"};
  cl::cat in{category};

  cl::opt<std::string> source{cl::Positional, cl::Required, in,
                              cl::desc("<MLIR text or bytecode>")};
  cl::opt<std::string> function{
      "function", in, cl::value_desc("name"),
      cl::desc("The function to run (default: the only public one)")};
  cl::opt<std::string> chip{
      "chip", in, cl::value_desc("sm_90a|sm_100a"),
      cl::desc("The target (default: the GPU's, or else sm_100a)")};
  cl::opt<std::string> policy{"policy", in,
                              cl::value_desc("profitable|always|require"),
                              cl::desc("When to fuse")};
  cl::opt<std::string> f32As{"f32-as", in, cl::value_desc("bf16|f16"),
                             cl::desc("Fuse f32 graphs in this type")};
  cl::opt<DeviceKind> device{
      "device", in, cl::desc("Where to run"), cl::init(DeviceKind::Auto),
      cl::values(clEnumValN(DeviceKind::Auto, "auto",
                            "a GPU that fits, or else the simulator"),
                 clEnumValN(DeviceKind::Gpu, "gpu", "the GPU"),
                 clEnumValN(DeviceKind::Simulator, "sim", "the simulator"))};
  cl::opt<bool> check{"check", in, cl::desc("Apply the numerical contract")};
  cl::opt<bool> remarks{"remarks", in,
                        cl::desc("Say what each norm joined, or why not")};
  cl::opt<bool> time{"time", in, cl::desc("Report the time of a call")};

  cl::list<std::string> inputs{
      "input", in, cl::value_desc("X.npy"),
      cl::desc("The next argument, or 'random' (the default)")};
  cl::list<std::string> outputs{"output", in, cl::value_desc("Y.npy"),
                                cl::desc("Where to write the next result")};
  cl::list<std::string> results{
      "result", in, cl::value_desc("Y.npy"),
      cl::desc("Run nothing: check this as the next result")};
  cl::opt<std::string> saveInputs{
      "save-inputs", in, cl::value_desc("folder"),
      cl::desc("Write the arguments there, as input0.npy and so on")};
  cl::list<int64_t> dims{
      "dims", in, cl::CommaSeparated, cl::value_desc("n,..."),
      cl::desc("The dynamic extents in order, or one for all (default: 300)")};

  cl::list<DataKind> data{
      "data", in, cl::CommaSeparated,
      cl::desc("The kinds of random input to run"),
      cl::values(
          clEnumValN(DataKind::Gaussian, "gaussian", "the default"),
          clEnumValN(DataKind::LargeMean, "large-mean",
                     "means of up to 1000 deviations"),
          clEnumValN(DataKind::Outliers, "outliers",
                     "three channels 1000 times the rest"),
          clEnumValN(DataKind::ConstantRows, "constant-rows",
                     "some rows with no variance"),
          clEnumValN(DataKind::ZeroRows, "zero-rows", "some rows of zeros"),
          clEnumValN(DataKind::Tiny, "tiny", "1e-20, or 1e-5 in f16"),
          clEnumValN(DataKind::NearEps, "near-eps", "variances around eps"),
          clEnumValN(DataKind::NearMax, "near-max",
                     "up to f16's largest value"),
          clEnumValN(DataKind::Correlated, "correlated",
                     "a gradient that follows the normalised rows"),
          clEnumValN(kAllData, "all", "each of these that applies"))};
  cl::opt<uint64_t> seed{"seed", in, cl::init(0),
                         cl::desc("The seed of the random inputs")};
  cl::opt<unsigned> checkRows{
      "check-rows", in,
      cl::desc("How many rows to check, or 0 for all (default: by size)")};
  cl::opt<unsigned> misalign{
      "misalign", in, cl::value_desc("index"),
      cl::desc("Offset this argument's address by one element")};

  cl::list<uint64_t> simSeeds{"sim-seeds", in, cl::CommaSeparated,
                              cl::value_desc("n,..."),
                              cl::desc("Run once per seed of the simulator "
                                       "(default: 1, and 2 with --check)")};
  cl::opt<unsigned> simSms{"sim-sms", in,
                           cl::desc("The simulator's number of SMs")};
};

} // namespace

/// Returns the value of a flag if it was given.
template <typename T>
static std::optional<T> getIfGiven(const cl::opt<T> &flag) {
  return flag.getNumOccurrences() ? std::optional<T>(flag) : std::nullopt;
}

static LogicalResult fail(const Twine &message) {
  llvm::WithColor::error(llvm::errs(), "normfuse-run") << message << '\n';
  return failure();
}

static LogicalResult report(llvm::Error error) {
  return error ? fail(toString(std::move(error))) : success();
}

static LogicalResult verifyFlags(const Flags &flags) {
  if (!llvm::is_contained({"", "sm_90a", "sm_100a"}, flags.chip))
    return fail("unknown chip '" + flags.chip + "'; use sm_90a or sm_100a");
  if (!llvm::is_contained({"", "profitable", "always", "require"},
                          flags.policy))
    return fail("unknown policy '" + flags.policy +
                "'; use profitable, always or require");
  if (!llvm::is_contained({"", "bf16", "f16"}, flags.f32As))
    return fail("--f32-as takes bf16 or f16, not '" + flags.f32As + "'");
  bool severalKinds =
      flags.data.size() > 1 || llvm::is_contained(flags.data, kAllData);
  if (severalKinds && !(flags.outputs.empty() && flags.results.empty() &&
                        flags.saveInputs.empty()))
    return fail("--output, --result and --save-inputs need one kind of --data");
  if (!flags.results.empty() && (flags.time || !flags.outputs.empty()))
    return fail("--result runs nothing, so it excludes --time and --output");
  return success();
}

//===----------------------------------------------------------------------===//
// Runner
//===----------------------------------------------------------------------===//

namespace {

class Runner {
public:
  Runner(Flags &flags, ModuleOp module) : flags(flags), module(module) {}

  LogicalResult run();

private:
  bool isChecking() const { return flags.check || !flags.results.empty(); }

  LogicalResult findFunction();
  LogicalResult readResults();
  LogicalResult chooseDevice();
  LogicalResult compileAndLoad();
  LogicalResult execute(StringRef label);
  LogicalResult runOn(DataKind kind, StringRef label);
  LogicalResult reportTime();

  Flags &flags;
  ModuleOp module;
  func::FuncOp function;
  CompileOptions options;
  std::optional<ScalarType> f32As;
  /// The coarsest type that the function computes in.
  ScalarType precision = ScalarType::F32;

  Roles roles;
  Arguments arguments;
  SavedData savedData;
  std::vector<HostTensor> results;
  std::optional<Checker> checker;

  Device device;
  std::unique_ptr<Executable> executable;
  std::optional<Call> call;
};

} // namespace

LogicalResult Runner::findFunction() {
  auto candidates = llvm::filter_to_vector(
      module.getOps<func::FuncOp>(), [&](func::FuncOp op) {
        return !op.isExternal() &&
               (flags.function.empty() ? op.isPublic()
                                       : op.getName() == flags.function);
      });
  if (candidates.empty() && !flags.function.empty())
    return fail("the module defines no function named '" + flags.function +
                "'");
  if (candidates.size() != 1)
    return fail(
        formatv("the module has {0} public functions; name one with --function",
                candidates.size()));
  function = candidates.front();

  for (Type type : llvm::concat<const Type>(function.getArgumentTypes(),
                                            function.getResultTypes())) {
    if (!isa<RankedTensorType>(type) || !getScalarType(type))
      return function.emitError("normfuse-run passes only ranked tensors of "
                                "bf16, f16, f32, f64, i32 and i64, not ")
             << type;
    precision = std::min(precision, *getScalarType(type));
  }
  if (!flags.f32As.empty()) {
    f32As = flags.f32As == "bf16" ? ScalarType::BF16 : ScalarType::F16;
    precision = std::min(precision, *f32As);
  }

  if (flags.outputs.size() > function.getNumResults())
    return fail(formatv("there are {0} --output files for {1} results",
                        flags.outputs.size(), function.getNumResults()));
  if (flags.misalign.getNumOccurrences() &&
      flags.misalign >= function.getNumArguments())
    return fail(formatv("--misalign: there is no input {0}",
                        flags.misalign.getValue()));
  return success();
}

LogicalResult Runner::readResults() {
  if (flags.results.size() != function.getNumResults())
    return fail(formatv("there are {0} --result files for {1} results",
                        flags.results.size(), function.getNumResults()));
  for (auto [i, type] : llvm::enumerate(function.getResultTypes())) {
    llvm::Expected<HostTensor> result =
        readTensor(flags.results[i], type, "result " + Twine(i));
    if (!result)
      return report(result.takeError());
    results.push_back(std::move(*result));
  }
  return success();
}

LogicalResult Runner::chooseDevice() {
  if (failed(report(selectDevice(flags.device, flags.chip, flags.simSms)
                        .moveInto(device))))
    return failure();
  llvm::outs() << "device: " << device.description << '\n';
  options.chip = device.chip;
  options.assemble = !device.simulated;
  return success();
}

LogicalResult Runner::compileAndLoad() {
  if (flags.remarks) {
    remark::RemarkCategories categories;
    categories.passed = categories.missed = categories.analysis = "normfuse";
    (void)remark::enableOptimizationRemarks(
        *module.getContext(), /*streamer=*/nullptr,
        std::make_unique<remark::RemarkEmittingPolicyAll>(), categories,
        /*printAsEmitRemarks=*/true);
  }
  FailureOr<CompiledFunction> compiled = compile(module, options);
  SmallVector<SmallVector<int64_t>> shapes;
  if (failed(compiled) ||
      failed(report(Executable::load(*compiled).moveInto(executable))) ||
      failed(
          report(executable->getOutputShapes(arguments.dims).moveInto(shapes))))
    return failure();
  auto names = llvm::map_range(compiled->kernels,
                               [](auto &kernel) { return kernel.name; });
  llvm::outs() << formatv("compiled: @{0}, kernels {1}, launches {2} ({3})\n",
                          function.getName(), compiled->kernels.size(),
                          compiled->signature.numLaunches,
                          llvm::join(names, ", "));

  for (auto [type, shape] : llvm::zip_equal(function.getResultTypes(), shapes))
    results.emplace_back(*getScalarType(type), shape);
  return report(Call::create(*executable, arguments.dims, arguments.tensors,
                             results, getIfGiven(flags.misalign))
                    .moveInto(call));
}

/// Makes the call once for each seed; every one must give the same bits.
LogicalResult Runner::execute(StringRef label) {
  std::vector<uint64_t> seeds = flags.simSeeds;
  if (seeds.empty())
    seeds =
        flags.check ? std::vector<uint64_t>{1, 2} : std::vector<uint64_t>{1};

  std::vector<HostTensor> repeated;
  for (auto [run, seed] : llvm::enumerate(seeds)) {
    std::string where =
        device.simulated
            ? formatv("{0}, simulator seed {1}: ", label, seed).str()
            : formatv("{0}, run {1}: ", label, run + 1).str();
    setSimulatorSeed(seed);
    if (run == 1)
      repeated = results;
    if (llvm::Error error =
            call->run(arguments.tensors, run ? repeated : results))
      return fail(where + toString(std::move(error)));
    for (auto [i, again] : llvm::enumerate(repeated))
      if (std::vector<int64_t> changed = again.findDifferences(results[i]);
          !changed.empty())
        return fail(formatv(
            "{0}{1} values of result {2} differ from the first run's, in {3}",
            where, changed.size(), i,
            formatPlaces(changed, getRowLength(again))));
  }
  return success();
}

LogicalResult Runner::runOn(DataKind kind, StringRef label) {
  if (kind != DataKind::Gaussian && !arguments.isAffectedBy(kind, roles))
    return fail("--data=" + label + " needs a random argument that " +
                (kind == DataKind::Correlated ? "is the gradient of a norm"
                                              : "feeds a norm"));
  DataOptions data{kind, flags.seed, precision, f32As};
  if (failed(report(arguments.randomize(roles, data))) ||
      failed(savedData.complete(arguments, options.function, roles, data)))
    return failure();
  if (!flags.saveInputs.empty()) {
    if (std::error_code code =
            llvm::sys::fs::create_directories(flags.saveInputs))
      return report(llvm::createFileError(flags.saveInputs, code));
    for (auto [i, input] : llvm::enumerate(arguments.tensors))
      if (failed(report(writeNpy(
              formatv("{0}/input{1}.npy", flags.saveInputs.getValue(), i).str(),
              input))))
        return failure();
  }
  if (call && failed(execute(label)))
    return failure();
  for (auto [path, result] : llvm::zip(flags.outputs, results))
    if (failed(report(writeNpy(path, result))))
      return failure();
  if (!checker)
    return success();
  return checker->check(arguments.tensors, results, kind == DataKind::Outliers,
                        label, llvm::outs());
}

LogicalResult Runner::reportTime() {
  SmallVector<double> seconds;
  if (failed(report(call->time(device.simulated).moveInto(seconds))))
    return failure();
  if (device.simulated)
    llvm::outs() << formatv(
        "time: {0:f3} s to simulate a call; this says nothing about a GPU\n",
        seconds.front());
  else
    llvm::outs() << formatv("time: {0:f1} us per call, the median of {1} "
                            "bursts ({2:f1} to {3:f1})\n",
                            seconds[seconds.size() / 2] * 1e6, seconds.size(),
                            seconds.front() * 1e6, seconds.back() * 1e6);
  return success();
}

LogicalResult Runner::run() {
  if (failed(findFunction()) ||
      failed(report(
          Arguments::load(function.getArgumentTypes(), flags.inputs, flags.dims)
              .moveInto(arguments))))
    return failure();
  options.function = function.getName();
  options.chip = flags.chip;
  options.policy = flags.policy;
  options.f32As = flags.f32As;
  if (flags.results.empty() && failed(chooseDevice()))
    return failure();

  FailureOr<Roles> found = findRoles(module, options);
  if (failed(found))
    return failure();
  roles = std::move(*found);
  if (failed(flags.results.empty() ? compileAndLoad() : readResults()))
    return failure();
  if (isChecking()) {
    FailureOr<Checker> created = Checker::create(
        module, options.function, roles, arguments.tensors, results,
        {precision, f32As, getIfGiven(flags.checkRows),
         /*verifyShapes=*/!executable});
    if (failed(created))
      return failure();
    checker.emplace(std::move(*created));
  }

  bool passed = true;
  cl::parser<DataKind> &names = flags.data.getParser();
  for (unsigned i = 0; i <= static_cast<unsigned>(DataKind::Correlated); ++i) {
    auto kind = static_cast<DataKind>(i);
    bool inAll =
        kind != DataKind::Correlated || arguments.isAffectedBy(kind, roles);
    if (flags.data.empty()
            ? kind == DataKind::Gaussian
            : llvm::is_contained(flags.data, kind) ||
                  (inAll && llvm::is_contained(flags.data, kAllData)))
      passed &= succeeded(
          runOn(kind, arguments.random.empty() && kind == DataKind::Gaussian
                          ? "files"
                          : names.getOption(i)));
  }
  if (passed && flags.time && failed(reportTime()))
    return failure();
  if (checker)
    llvm::outs() << (passed ? "check: PASS\n" : "check: FAIL\n");
  return success(passed);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  // Keeps progress and errors in order.
  llvm::outs().SetUnbuffered();
  Flags flags;
  cl::HideUnrelatedOptions(flags.category);
  cl::ParseCommandLineOptions(argc, argv,
                              "Compiles, runs and checks one function.\n");
  if (failed(verifyFlags(flags)))
    return 1;

  std::string error;
  std::unique_ptr<llvm::MemoryBuffer> file =
      openInputFile(flags.source, &error);
  if (!file)
    return failed(fail(error));
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(file), SMLoc());

  DialectRegistry registry;
  registerCompilerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler handler(sources, &context);
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  return !module || failed(Runner(flags, *module).run());
}
