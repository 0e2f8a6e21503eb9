//go:build !purego

// The portable tests of lanes.go, eight lanes at a time. No multiplication is
// fused with an addition, since that would round differently.
//
// The last operand is the result, and VSUBPS b, a, c is c = a - b.

#include "go_asm.h"
#include "textflag.h"

DATA seam<>+0(SB)/4, $1e-5
GLOBL seam<>(SB), RODATA|NOPTR, $4
DATA tiny<>+0(SB)/4, $1e-20
GLOBL tiny<>(SB), RODATA|NOPTR, $4
DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4
DATA sign<>+0(SB)/4, $0x80000000
GLOBL sign<>(SB), RODATA|NOPTR, $4

// Predicates of VCMPPS b, a, with the same view of NaN as Go's operators.
#define LESS     $0x11 // a < b
#define AT_MOST  $0x12 // a <= b
#define NOT_LESS $0x15 // !(a < b)
#define NOT_MORE $0x1a // !(a > b)

// LOAD reads a vecs. SPREAD reads one lane of a vecs into all lanes, and
// SPREAD_VEC does so for a vec.
#define LOAD(at, base, a, b, c) \
	VMOVUPS (at+vecs_x)(base), a; \
	VMOVUPS (at+vecs_y)(base), b; \
	VMOVUPS (at+vecs_z)(base), c

#define SPREAD(at, base, a, b, c) \
	VBROADCASTSS (at+vecs_x)(base), a; \
	VBROADCASTSS (at+vecs_y)(base), b; \
	VBROADCASTSS (at+vecs_z)(base), c

#define SPREAD_VEC(at, base, a, b, c) \
	VBROADCASTSS (at+vec_x)(base), a; \
	VBROADCASTSS (at+vec_y)(base), b; \
	VBROADCASTSS (at+vec_z)(base), c

// DOT and CROSS overwrite Y15.
#define DOT(ax, ay, az, bx, by, bz, out) \
	VMULPS ax, bx, out; \
	VMULPS ay, by, Y15; \
	VADDPS Y15, out, out; \
	VMULPS az, bz, Y15; \
	VADDPS Y15, out, out

#define CROSS(ax, ay, az, bx, by, bz, cx, cy, cz) \
	VMULPS ay, bz, cx; VMULPS az, by, Y15; VSUBPS Y15, cx, cx; \
	VMULPS az, bx, cy; VMULPS ax, bz, Y15; VSUBPS Y15, cy, cy; \
	VMULPS ax, by, cz; VMULPS ay, bx, Y15; VSUBPS Y15, cz, cz

// MEETS is ray.meets. It takes origins in Y0-2 and spans in Y3-5, reads faces
// from the pack at base with READ, and leaves the set in AX. Of the vector
// registers it keeps only the spans.
#define MEETS(READ, base) \
	READ(pack_corner, base, Y6, Y7, Y8); \
	VSUBPS Y6, Y0, Y0; VSUBPS Y7, Y1, Y1; VSUBPS Y8, Y2, Y2; /* offset */ \
	READ(pack_edge2, base, Y6, Y7, Y8); \
	CROSS(Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11);             /* p */ \
	READ(pack_edge1, base, Y6, Y7, Y8); \
	DOT(Y6, Y7, Y8, Y9, Y10, Y11, Y12);                      /* det */ \
	DOT(Y0, Y1, Y2, Y9, Y10, Y11, Y13);                      /* u */ \
	CROSS(Y0, Y1, Y2, Y6, Y7, Y8, Y9, Y10, Y11);             /* q */ \
	DOT(Y3, Y4, Y5, Y9, Y10, Y11, Y14);                      /* v */ \
	READ(pack_edge2, base, Y6, Y7, Y8); \
	DOT(Y6, Y7, Y8, Y9, Y10, Y11, Y0);                       /* along */ \
	VBROADCASTSS sign<>(SB), Y1; \
	VANDPS Y1, Y12, Y2;                                      /* where det < 0, negate all four */ \
	VXORPS Y2, Y12, Y12; VXORPS Y2, Y13, Y13; VXORPS Y2, Y14, Y14; VXORPS Y2, Y0, Y0; \
	VBROADCASTSS seam<>(SB), Y6; \
	VMULPS Y6, Y12, Y6;                                      /* slack */ \
	VADDPS Y6, Y12, Y7;                                      /* det+slack */ \
	VXORPS Y1, Y6, Y6;                                       /* -slack */ \
	VADDPS Y14, Y13, Y8;                                     /* u+v */ \
	VXORPS Y1, Y1, Y1; \
	VCMPPS LESS, Y0, Y1, Y1; \
	VCMPPS LESS, Y12, Y0, Y0;     VANDPS Y0, Y1, Y1; \
	VCMPPS NOT_LESS, Y6, Y13, Y0; VANDPS Y0, Y1, Y1; \
	VCMPPS NOT_LESS, Y6, Y14, Y0; VANDPS Y0, Y1, Y1; \
	VCMPPS NOT_MORE, Y7, Y13, Y0; VANDPS Y0, Y1, Y1; \
	VCMPPS NOT_MORE, Y7, Y8, Y0;  VANDPS Y0, Y1, Y1; \
	VMOVMSKPS Y1, AX

// func facesMetAVX2(p *pack, r *ray) set
TEXT ·facesMetAVX2(SB), NOSPLIT, $0-20
	MOVQ p+0(FP), DI
	MOVQ r+8(FP), SI
	SPREAD_VEC(ray_origin, SI, Y0, Y1, Y2)
	SPREAD_VEC(ray_span, SI, Y3, Y4, Y5)
	MEETS(LOAD, DI)
	MOVL AX, ret+16(FP)
	VZEROUPPER
	RET

// func raysStoppedAVX2(f *fan, p *pack, lane int) set
TEXT ·raysStoppedAVX2(SB), NOSPLIT, $0-28
	MOVQ f+0(FP), SI
	MOVQ p+8(FP), DI
	MOVQ lane+16(FP), AX
	LEAQ (DI)(AX*4), DI
	MOVL fan_unanswered(SI), R8
	MOVL R8, BX             // unanswered, from this bundle on
	XORL CX, CX             // the bundle's first ray
	XORL DX, DX             // stopped

bundle:
	LOAD(fan_bundles+bundle_origin, SI, Y0, Y1, Y2)
	LOAD(fan_bundles+bundle_span, SI, Y3, Y4, Y5)
	MEETS(SPREAD, DI)
	SHLL CX, AX
	ORL  AX, DX
	ADDQ $bundle__size, SI
	ADDL $const_lanes, CX
	SHRL $const_lanes, BX
	JNZ  bundle

	ANDL R8, DX
	MOVL DX, ret+24(FP)
	VZEROUPPER
	RET

// INVERT is invert, for a span in all lanes. It takes the sign bit in Y13, tiny
// in Y14 and one in Y15. near and far become the offsets of an axis in a node.
#define INVERT(axis, span, near, far) \
	VMOVMSKPS span, near; \
	ANDL   $1, near; \
	IMULL  $vecs__size, near; \
	MOVL   $(vecs__size+node_corners+axis), far; \
	SUBL   near, far; \
	ADDL   $(node_corners+axis), near; \
	VANDPS Y13, span, Y12; \
	VORPS  Y14, Y12, Y12; \
	VADDPS Y12, span, span; \
	VDIVPS span, Y15, span

// REACH is how far along the ray each box's side lies, for the node at DI.
#define REACH(side, origin, inverse, out) \
	VMOVUPS (DI)(side*1), out; \
	VSUBPS  origin, out, out; \
	VMULPS  inverse, out, out

// func searchAVX2(m *Map, r *ray) (leaf *pack, met set)
//
// The frame holds the three inverses, and then stackSize children.
TEXT ·searchAVX2(SB), 0, $1040-28
	MOVQ m+0(FP), R14
	MOVQ r+8(FP), SI
	SPREAD_VEC(ray_span, SI, Y3, Y4, Y5)
	VBROADCASTSS sign<>(SB), Y13
	VBROADCASTSS tiny<>(SB), Y14
	VBROADCASTSS one<>(SB), Y15
	INVERT(vecs_x, Y3, R8, R9)
	INVERT(vecs_y, Y4, R10, R11)
	INVERT(vecs_z, Y5, R12, R13)
	VMOVSS X3, vec_x(SP)
	VMOVSS X4, vec_y(SP)
	VMOVSS X5, vec_z(SP)
	XORL BX, BX             // the size of the stack
	XORL DX, DX             // the child at hand, first the root

prepare:
	SPREAD_VEC(ray_origin, SI, Y0, Y1, Y2)
	SPREAD_VEC(0, SP, Y3, Y4, Y5)
	VXORPS       Y14, Y14, Y14
	VBROADCASTSS one<>(SB), Y15

visit:
	TESTL DX, DX
	JS    leaf
	IMUL3Q $node__size, DX, DI
	ADDQ   Map_nodes(R14), DI
	REACH(R8, Y0, Y3, Y6)
	REACH(R10, Y1, Y4, Y7)
	REACH(R12, Y2, Y5, Y8)
	REACH(R9, Y0, Y3, Y9)
	REACH(R11, Y1, Y4, Y10)
	REACH(R13, Y2, Y5, Y11)
	VMAXPS Y7, Y6, Y6
	VMAXPS Y14, Y8, Y8
	VMAXPS Y8, Y6, Y6       // enter
	VMINPS Y10, Y9, Y9
	VMINPS Y15, Y11, Y11
	VMINPS Y11, Y9, Y9      // leave
	VCMPPS AT_MOST, Y9, Y6, Y6
	VMOVMSKPS Y6, AX
	TESTL AX, AX
	JZ    pop

	// All the children that the ray meets are pushed, but the last is visited at once.
push:
	BSFL AX, CX
	MOVL node_children(DI)(CX*4), DX
	LEAL -1(AX), CX
	ANDL CX, AX
	JZ   visit
	MOVL DX, vec__size(SP)(BX*4)
	INCL BX
	JMP  push

pop:
	DECL BX
	JS   done
	MOVL vec__size(SP)(BX*4), DX
	JMP  visit

leaf:
	NOTL   DX
	IMUL3Q $pack__size, DX, DI
	ADDQ   Map_leaves(R14), DI
	SPREAD_VEC(ray_span, SI, Y3, Y4, Y5)
	MEETS(LOAD, DI)
	TESTL AX, AX
	JNZ   done
	DECL  BX
	JS    done
	MOVL  vec__size(SP)(BX*4), DX
	JMP   prepare

done:
	TESTL   AX, AX
	CMOVQEQ AX, DI
	MOVQ    DI, leaf+16(FP)
	MOVL    AX, met+24(FP)
	VZEROUPPER
	RET
