//===- Npy.cpp - NumPy's .npy files ---------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file is a magic string, a version, the header's length, the header and the
// data. The header is a Python dictionary with the keys descr, fortran_order
// and shape.
//
//===----------------------------------------------------------------------===//

#include "Npy.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <algorithm>
#include <optional>
#include <string>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::createStringError;
using llvm::Expected;

static_assert(llvm::endianness::native == llvm::endianness::little);

static constexpr StringLiteral kMagic = "\x93NUMPY";

namespace {

struct Header {
  std::optional<StringRef> type;
  std::optional<bool> fortranOrder;
  std::optional<SmallVector<int64_t>> shape;
};

class HeaderParser {
public:
  explicit HeaderParser(StringRef text) : text(text) {}

  std::optional<Header> parse() {
    Header header;
    if (!consume("{") || !parseList("}", [&] { return parseEntry(header); }) ||
        !text.trim().empty() || !header.type || !header.fortranOrder ||
        !header.shape)
      return std::nullopt;
    return header;
  }

private:
  bool consume(StringRef token) {
    text = text.ltrim();
    return text.consume_front(token);
  }

  /// Parses items up to `close`. The last may be followed by a comma.
  bool parseList(StringRef close, function_ref<bool()> parseItem) {
    while (!consume(close)) {
      if (!parseItem())
        return false;
      if (!consume(","))
        return consume(close);
    }
    return true;
  }

  std::optional<StringRef> parseString() {
    for (StringRef quote : {"'", "\""}) {
      if (!consume(quote))
        continue;
      auto [contents, rest] = text.split(quote);
      text = rest;
      return contents;
    }
    return std::nullopt;
  }

  bool parseEntry(Header &header) {
    std::optional<StringRef> key = parseString();
    if (!key || !consume(":"))
      return false;
    if (key == "descr")
      return (header.type = parseString()).has_value();
    if (key == "fortran_order") {
      header.fortranOrder = consume("True");
      return *header.fortranOrder || consume("False");
    }
    if (key != "shape" || !consume("("))
      return false;
    header.shape.emplace();
    return parseList(")", [&] {
      int64_t &extent = header.shape->emplace_back();
      return !text.consumeInteger(10, extent) && extent >= 0;
    });
  }

  StringRef text;
};

} // namespace

/// Removes everything before the data from `file`, and returns the header.
static Expected<StringRef> takeHeader(StringRef &file) {
  if (!file.consume_front(kMagic))
    return createStringError("not a .npy file; write it with numpy.save");
  if (file.size() < 6)
    return createStringError("the file ends inside its header");
  unsigned version = file.bytes_begin()[0];
  if (version < 1 || version > 3)
    return createStringError("unknown .npy version %u", version);
  size_t length = version == 1
                      ? llvm::support::endian::read16le(&file.data()[2])
                      : llvm::support::endian::read32le(&file.data()[2]);
  file = file.drop_front(version == 1 ? 4 : 6);
  if (file.size() < length)
    return createStringError("the file ends inside its header");
  StringRef header = file.take_front(length);
  file = file.drop_front(length);
  return header;
}

/// Returns where element `index` of a row-major array is in column-major order.
static int64_t getColumnMajorIndex(ArrayRef<int64_t> shape, int64_t index) {
  int64_t transposed = 0;
  for (int64_t extent : llvm::reverse(shape)) {
    transposed = transposed * extent + index % extent;
    index /= extent;
  }
  return transposed;
}

static Expected<HostTensor> parseNpy(StringRef file) {
  Expected<StringRef> text = takeHeader(file);
  if (!text)
    return text.takeError();
  std::optional<Header> header = HeaderParser(*text).parse();
  if (!header)
    return createStringError("the header does not describe a plain array");

  StringRef type = *header->type;
  bool bigEndian = type.consume_front(">");
  if (!bigEndian)
    type.consume_front("<");
  auto precision = llvm::StringSwitch<std::optional<ScalarType>>(type)
                       .Case("f2", ScalarType::F16)
                       .Case("f4", ScalarType::F32)
                       .Case("f8", ScalarType::F64)
                       .Case("i4", ScalarType::I32)
                       .Case("i8", ScalarType::I64)
                       .Default(std::nullopt);
  if (!precision) {
    std::string printable;
    llvm::raw_string_ostream(printable).write_escaped(type.take_front(20));
    return createStringError("the elements have type '" + printable +
                             "'; save them as float32 or int32");
  }

  // Nothing is allocated before the shape is known to match the file's size.
  ArrayRef<int64_t> shape = *header->shape;
  int64_t width = getByteWidth(*precision);
  std::optional<int64_t> bytes = width;
  for (int64_t extent : shape)
    bytes = bytes ? llvm::checkedMul(*bytes, extent) : bytes;
  if (bytes != static_cast<int64_t>(file.size()))
    return createStringError(llvm::formatv(
        "{0} bytes of data do not make an array of {1} with shape {2}",
        file.size(), getName(*precision), formatShape(shape)));

  HostTensor tensor(*precision, shape);
  for (int64_t i = 0, e = tensor.size(); i < e; ++i) {
    int64_t from = *header->fortranOrder ? getColumnMajorIndex(shape, i) : i;
    char *element = &tensor.getBytes()[i * width];
    std::copy_n(&file.data()[from * width], width, element);
    if (bigEndian)
      std::reverse(element, element + width);
  }
  return tensor;
}

Expected<HostTensor> normfuse::readNpy(StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    return llvm::createFileError(path, file.getError());
  Expected<HostTensor> tensor = parseNpy((*file)->getBuffer());
  if (!tensor)
    return llvm::createFileError(path, tensor.takeError());
  return tensor;
}

llvm::Error normfuse::writeNpy(StringRef path, const HostTensor &tensor) {
  HostTensor wide =
      tensor.convertTo(std::max(tensor.getScalarType(), ScalarType::F32));
  std::string header =
      llvm::formatv("{{'descr': '<{0}{1}', 'fortran_order': False, 'shape': (",
                    isFloat(wide.getScalarType()) ? 'f' : 'i',
                    getByteWidth(wide.getScalarType()));
  for (int64_t extent : wide.getShape())
    header += llvm::itostr(extent) + ", ";
  header += ")}";
  // The data starts at a multiple of 64 bytes.
  size_t used = kMagic.size() + 4 + header.size() + 1;
  header += std::string(llvm::alignTo(used, 64) - used, ' ') + '\n';

  return llvm::writeToOutput(path, [&](llvm::raw_ostream &os) {
    os << kMagic << '\1' << '\0';
    llvm::support::endian::write<uint16_t>(os, header.size(),
                                           llvm::endianness::little);
    os << header << llvm::toStringRef(wide.getBytes());
    return llvm::Error::success();
  });
}
