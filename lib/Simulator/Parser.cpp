//===- Parser.cpp - Reads PTX text into a tree ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Lexer.h"
#include "Simulator/Support.h"
#include "Simulator/Syntax.h"
#include "Simulator/Types.h"

#include <algorithm>
#include <utility>

namespace normfuse::sim {

namespace syntax {
namespace {

constexpr uint64_t kMaxVariableBytes = uint64_t{1} << 32;

/// The first error stops the lexer, which ends every loop here.
class Parser {
public:
  Parser(std::string_view text, std::string &error)
      : lexer(text), error(error) {}

  File parseFile();

private:
  void fail(const std::string &message);
  void failExpected(std::string_view what);
  void expect(std::string_view token);
  std::string_view parseName();
  Operand parseLiteral();
  uint64_t parseInteger(uint64_t least, uint64_t most);
  Dim3 parseDim3();
  std::optional<Space> parseSpace();
  bool skipAnnotation();

  Operand parseScalar();
  Operand parseVector();
  Operand parseOperand();
  Variable parseVariable(Space space);
  void parseRegisters(Scope &scope);
  void parseBounds(LaunchBounds &bounds);
  void parseStatement(Entry &entry, uint32_t scope);
  void parseBody(Entry &entry);
  Entry parseEntry();

  Lexer lexer;
  std::string &error;
};

} // namespace

void Parser::fail(const std::string &message) {
  if (error.empty())
    error = concat("line ", lexer.line(), ": ", message);
  lexer.stop();
}

void Parser::failExpected(std::string_view what) {
  std::string found(lexer.peek().substr(0, 60));
  std::replace_if(
      found.begin(), found.end(), [](char c) { return c < ' ' || c > '~'; },
      '?');
  fail(concat("expected ", what, ", found ",
              lexer.atEnd() ? "the end of the text" : concat("'", found, "'")));
}

void Parser::expect(std::string_view token) {
  if (!lexer.takeIf(token))
    failExpected(concat("'", token, "'"));
}

std::string_view Parser::parseName() {
  if (!lexer.atName())
    failExpected("a name");
  return lexer.take();
}

static bool readNumber(std::string_view text, Operand &literal) {
  char prefix = text.size() > 2 && text[0] == '0' ? char(text[1] | 0x20) : ' ';
  if (prefix == 'f' || prefix == 'd') {
    literal.kind = prefix == 'f' ? Operand::Single : Operand::Double;
    return text.size() == (prefix == 'f' ? 10U : 18U) &&
           readAll(text.substr(2), literal.value, 16);
  }
  if (text.find('.') != std::string_view::npos) {
    double value = 0;
    bool valid = readAll(text, value);
    literal.kind = Operand::Double;
    literal.value = bitCast<uint64_t>(value);
    return valid;
  }
  if (text.back() == 'U')
    text.remove_suffix(1);
  if (prefix == 'x' || prefix == 'b')
    return readAll(text.substr(2), literal.value, prefix == 'x' ? 16 : 2);
  return readAll(text, literal.value, text[0] == '0' ? 8 : 10);
}

Operand Parser::parseLiteral() {
  Operand literal;
  bool negative = lexer.takeIf("-");
  if (!lexer.atNumber() || !readNumber(lexer.peek(), literal))
    failExpected("a number");
  lexer.take();
  if (negative && literal.kind == Operand::Integer)
    literal.value = -literal.value;
  else if (negative)
    literal.value ^= uint64_t{1} << (literal.kind == Operand::Single ? 31 : 63);
  return literal;
}

uint64_t Parser::parseInteger(uint64_t least, uint64_t most) {
  Operand literal = parseLiteral();
  if (literal.kind == Operand::Integer && literal.value >= least &&
      literal.value <= most)
    return literal.value;
  fail(concat("expected an integer from ", least, " to ", most));
  return least;
}

Dim3 Parser::parseDim3() {
  Dim3 dims;
  for (uint32_t &size : dims.size) {
    size = parseInteger(1, 1U << 16);
    if (!lexer.takeIf(","))
      break;
  }
  return dims;
}

std::optional<Space> Parser::parseSpace() {
  for (auto [name, space] :
       {std::pair(".global", Space::Global), std::pair(".const", Space::Const),
        std::pair(".shared", Space::Shared), std::pair(".local", Space::Local)})
    if (lexer.takeIf(name))
      return space;
  return std::nullopt;
}

/// Skips debug information and compiler hints.
bool Parser::skipAnnotation() {
  if (lexer.peek() == ".loc" || lexer.peek() == ".file") {
    for (uint32_t line = lexer.line(); !lexer.atEnd() && lexer.line() == line;)
      lexer.take();
    return true;
  }
  if (lexer.peek() != ".pragma" && lexer.peek() != ".section")
    return false;
  std::string_view last = lexer.take() == ".pragma" ? ";" : "}";
  while (!lexer.atEnd() && lexer.peek() != last)
    lexer.take();
  expect(last);
  return true;
}

Operand Parser::parseScalar() {
  Operand operand;
  operand.negated = lexer.takeIf("!");
  if (operand.negated || lexer.atName()) {
    operand.kind = Operand::Name;
    operand.name = parseName();
  } else {
    operand = parseLiteral();
  }
  while (lexer.takeIf("+") || lexer.peek() == "-")
    operand.value += parseInteger(0, lowBits(64));
  return operand;
}

Operand Parser::parseVector() {
  Operand vector;
  vector.kind = Operand::Vector;
  expect("{");
  do
    vector.parts.push_back(parseScalar());
  while (lexer.takeIf(","));
  expect("}");
  return vector;
}

Operand Parser::parseOperand() {
  if (lexer.peek() == "{")
    return parseVector();
  Operand operand;
  if (lexer.takeIf("[")) {
    operand.kind = Operand::Address;
    operand.parts.push_back(parseScalar());
    if (lexer.takeIf(","))
      operand.parts.push_back(parseVector());
    expect("]");
    return operand;
  }
  Operand first = parseScalar();
  if (!lexer.takeIf("|"))
    return first;
  operand.kind = Operand::Pair;
  operand.parts = {first, parseScalar()};
  return operand;
}

static std::optional<Type> getDirectiveType(std::string_view token) {
  if (token.empty() || token[0] != '.')
    return std::nullopt;
  return Type::parse(token.substr(1));
}

Variable Parser::parseVariable(Space space) {
  Variable variable;
  variable.space = space;
  variable.line = lexer.line();
  if (lexer.takeIf(".align"))
    variable.alignment = parseInteger(1, 1U << 16);
  if (std::optional<Type> type = getDirectiveType(lexer.peek()))
    variable.type = *type;
  else
    failExpected("a type");
  lexer.take();
  // These describe what a pointer parameter points to.
  if (lexer.takeIf(".ptr")) {
    parseSpace();
    if (lexer.takeIf(".align"))
      parseInteger(1, 1U << 16);
  }
  variable.name = parseName();
  variable.bytes = variable.type.bytes();
  variable.alignment = std::max(variable.alignment, variable.type.bytes());
  if (!isPowerOfTwo(variable.alignment))
    fail("an alignment must be a power of two");
  while (lexer.takeIf("[")) {
    variable.bytes *= lexer.peek() == "]" ? 0 : parseInteger(0, lowBits(31));
    if (variable.bytes > kMaxVariableBytes)
      fail(concat("'", variable.name, "' is larger than 4 GiB"));
    expect("]");
  }
  if (!lexer.takeIf("="))
    return variable;
  if (lexer.peek() == "{")
    variable.initializer = parseVector().parts;
  else
    variable.initializer = {parseScalar()};
  return variable;
}

void Parser::parseRegisters(Scope &scope) {
  std::optional<Type> type = getDirectiveType(lexer.peek());
  if (!type)
    return failExpected("a scalar register type of at most 64 bits");
  lexer.take();
  do {
    std::string_view name = parseName();
    Registers registers{*type, std::nullopt};
    if (lexer.takeIf("<")) {
      registers.count = parseInteger(0, lowBits(32));
      expect(">");
    }
    scope.registers[name] = registers;
  } while (lexer.takeIf(","));
  expect(";");
}

void Parser::parseBounds(LaunchBounds &bounds) {
  while (!lexer.atEnd() && lexer.peek() != "{") {
    if (lexer.takeIf(".maxntid"))
      bounds.maxThreads = parseDim3();
    else if (lexer.takeIf(".reqntid"))
      bounds.requiredThreads = parseDim3();
    else if (lexer.takeIf(".reqnctapercluster"))
      bounds.requiredCluster = parseDim3();
    else if (lexer.takeIf(".explicitcluster"))
      bounds.needsCluster = true;
    else if (lexer.takeIf(".maxclusterrank"))
      bounds.maxClusterRank = parseInteger(1, 1024);
    else if (lexer.takeIf(".minnctapersm"))
      bounds.minBlocksPerSm = parseInteger(1, 1024);
    else if (lexer.takeIf(".maxnreg"))
      bounds.maxRegisters = parseInteger(1, 256);
    else if (!skipAnnotation())
      failExpected("a supported kernel directive");
  }
}

void Parser::parseStatement(Entry &entry, uint32_t scope) {
  Statement statement;
  statement.scope = scope;
  statement.line = lexer.line();
  if (lexer.takeIf("@"))
    statement.guard = parseScalar();
  if (!lexer.atName() && lexer.peek() != kBranchTargets)
    return failExpected("an instruction");
  statement.opcode = lexer.take();
  if (!statement.guard && lexer.takeIf(":")) {
    if (!entry.scopes[scope]
             .labels.emplace(statement.opcode, entry.statements.size())
             .second)
      fail(concat("label '", statement.opcode, "' is defined twice"));
    return;
  }
  if (lexer.peek() != ";") {
    do
      statement.operands.push_back(parseOperand());
    while (lexer.takeIf(","));
  }
  expect(";");
  entry.statements.push_back(std::move(statement));
}

void Parser::parseBody(Entry &entry) {
  expect("{");
  entry.scopes.emplace_back();
  for (uint32_t scope = 0; !lexer.atEnd();) {
    if (lexer.takeIf("{")) {
      entry.scopes.push_back({scope, {}, {}});
      scope = entry.scopes.size() - 1;
    } else if (lexer.takeIf("}")) {
      if (scope == 0)
        return;
      scope = entry.scopes[scope].parent;
    } else if (lexer.takeIf(".reg")) {
      parseRegisters(entry.scopes[scope]);
    } else if (std::optional<Space> space = parseSpace()) {
      if (space != Space::Shared && space != Space::Local)
        fail("a kernel may declare only shared and local variables");
      entry.variables.push_back(parseVariable(*space));
      expect(";");
    } else if (!lexer.takeIf(";") && !skipAnnotation()) {
      parseStatement(entry, scope);
    }
  }
  failExpected("'}'");
}

Entry Parser::parseEntry() {
  Entry entry;
  entry.line = lexer.line();
  entry.name = parseName();
  if (lexer.takeIf("(") && !lexer.takeIf(")")) {
    do {
      expect(".param");
      entry.variables.push_back(parseVariable(Space::Param));
    } while (lexer.takeIf(","));
    expect(")");
  }
  parseBounds(entry.bounds);
  parseBody(entry);
  return entry;
}

File Parser::parseFile() {
  File file;
  expect(".version");
  parseLiteral();
  expect(".target");
  file.target = parseName();
  while (lexer.takeIf(","))
    parseName();
  expect(".address_size");
  expect("64");
  while (!lexer.atEnd()) {
    if (lexer.takeIf(".visible") || lexer.takeIf(".extern") ||
        lexer.takeIf(".weak") || skipAnnotation())
      continue;
    if (lexer.takeIf(".entry")) {
      file.entries.push_back(parseEntry());
    } else if (std::optional<Space> space = parseSpace()) {
      file.variables.push_back(parseVariable(*space));
      expect(";");
    } else if (lexer.peek() == ".func") {
      fail("device functions are not supported; inline them");
    } else {
      failExpected("a kernel or a variable");
    }
  }
  return file;
}

std::optional<File> parse(std::string_view text, std::string &error) {
  error.clear();
  File file = Parser(text, error).parseFile();
  if (!error.empty())
    return std::nullopt;
  return file;
}

uint64_t getLiteralBits(const Operand &literal, Type type) {
  uint64_t bits = literal.value;
  if (type.kind == Type::Pred)
    return bits != 0;
  if (literal.kind == Operand::Single && type.kind == Type::F64)
    return encodeFloat(toFloat(bits), Type::F64);
  if (literal.kind == Operand::Double && type.isFloat())
    return encodeFloat(bitCast<double>(bits), type.kind);
  return bits & lowBits(type.width());
}

} // namespace syntax

} // namespace normfuse::sim
