include_directories(${MLIR_INCLUDE_DIRS})
foreach(folder Dialect Recognize Transforms Codegen Embed TransformOps)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
endforeach()

set(LLVM_TARGET_DEFINITIONS Dialect/NormFuseBase.td)
mlir_tablegen(Dialect/NormFuseDialect.h.inc -gen-dialect-decls)
mlir_tablegen(Dialect/NormFuseDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(Dialect/NormFuseEnums.h.inc -gen-enum-decls)
mlir_tablegen(Dialect/NormFuseEnums.cpp.inc -gen-enum-defs)
mlir_tablegen(Dialect/NormFuseAttrs.h.inc -gen-attrdef-decls)
mlir_tablegen(Dialect/NormFuseAttrs.cpp.inc -gen-attrdef-defs)

set(LLVM_TARGET_DEFINITIONS Dialect/NormFuseInterfaces.td)
mlir_tablegen(Dialect/NormFuseInterfaces.h.inc -gen-op-interface-decls)
mlir_tablegen(Dialect/NormFuseInterfaces.cpp.inc -gen-op-interface-defs)

set(LLVM_TARGET_DEFINITIONS Dialect/NormFuseOps.td)
mlir_tablegen(Dialect/NormFuseOps.h.inc -gen-op-decls)
mlir_tablegen(Dialect/NormFuseOps.cpp.inc -gen-op-defs)

set(LLVM_TARGET_DEFINITIONS TransformOps/TransformOps.td)
mlir_tablegen(TransformOps/TransformOps.h.inc -gen-op-decls)
mlir_tablegen(TransformOps/TransformOps.cpp.inc -gen-op-defs)

foreach(library Recognize Transforms Codegen Embed)
  set(LLVM_TARGET_DEFINITIONS ${library}/Passes.td)
  mlir_tablegen(${library}/Passes.h.inc -gen-pass-decls -name ${library})
endforeach()

add_public_tablegen_target(NormFuseIncGen)
