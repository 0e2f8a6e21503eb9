package entities

import (
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// A Value is the content of one field, in the member that its [Kind] says.
type Value struct {
	Int int64
	// Floats holds a vector, an angle as pitch, yaw and roll, or one float.
	Floats [3]float32
}

// Kind is what a field holds.
type Kind uint8

// The kinds of field that can be asked for. The zero Kind is any other.
const (
	// Integer includes flags and handles.
	Integer Kind = iota + 1
	Float
	Vector
	Angles
)

// A codec reads the values of a field. Without read, the encoding is unknown.
type codec struct {
	kind Kind
	read func(*wire.Bits) Value
	// assumed marks a type never seen before. Most new types are enumerations, so it
	// is read as one, and that stands only if the update or its packet then ends where it should.
	assumed bool
}

// An encoding is what the send tables say of how a value is sent.
type encoding struct {
	// base is the type without its parameters.
	base, encoder string
	scale
	flags int
	// ticks marks a time that is sent as a count of ticks.
	ticks bool
}

// enumerations are the named types, in the builds tried, that are sent as one varint.
var enumerations = strings.Fields(`
	AnimLoopMode_t AnimationAlgorithm_t AttachmentHandle_t BeamClipStyle_t BeamType_t BloodType CEntityIndex
	CGameSceneNodeHandle CPlayerSlot CSPlayerBlockingUseAction_t CSPlayerState CSWeaponMode CSWeaponState_t CStrongHandle
	CUtlStringToken Color DoorState_t EKillTypes_t EntityDisolveType_t EntityPlatformTypes_t FixAngleSet_t GameTick_t
	HSequence MedalRank_t MoveCollide_t MoveType_t PlayerAnimEvent_t PlayerConnectedState QuestProgress::Reason
	PointWorldTextJustifyHorizontal_t PointWorldTextJustifyVertical_t PointWorldTextReorientMode_t RenderFx_t RenderMode_t
	ResourceId_t ShardSolid_t ShatterPanelMode SolidType_t SurroundingBoundsType_t ValueRemapperHapticsType_t
	ValueRemapperInputType_t ValueRemapperMomentumType_t ValueRemapperOutputType_t ValueRemapperRatchetType_t
	WeaponAttackType_t WeaponGameplayAnimState WorldGroupId_t attributeprovidertypes_t loadout_slot_t`)

var (
	fixedWidths = map[string]int{"fixed8": 8, "fixed16": 16, "fixed32": 32, "fixed64": 64}

	unsigned = codec{kind: Integer, read: func(b *wire.Bits) Value { return Value{Int: int64(b.Varint())} }}
	signed   = codec{kind: Integer, read: func(b *wire.Bits) Value { return Value{Int: b.Zigzag()} }}
	flag     = codec{kind: Integer, read: func(b *wire.Bits) Value { return Value{Int: int64(b.Uint(1))} }}
	text     = codec{read: func(b *wire.Bits) Value { b.Text(nil); return Value{} }}
	block    = codec{read: func(b *wire.Bits) Value { b.SkipSpan(8 * b.Varint()); return Value{} }}
	// normal is a unit vector: a flag each for X and Y, twelve bits for either, and Z's sign.
	normal = codec{read: func(b *wire.Bits) Value { b.Skip(12*int(b.Uint(1)+b.Uint(1)) + 1); return Value{} }}
)

func (e *encoding) codec() codec {
	switch e.base {
	case "float32", "CNetworkedQuantizedFloat", "GameTime_t":
		if e.ticks {
			return codec{read: unsigned.read}
		}
		return floats(Float, 1, e.scalar())
	case "Vector", "VectorWS":
		if e.encoder == "normal" {
			return normal
		}
		return floats(Vector, 3, e.scalar())
	case "Vector2D":
		return floats(0, 2, e.scalar())
	case "Vector4D", "Quaternion":
		return floats(0, 4, e.scalar())
	case "CTransform": // no demo tried sends one, and other readers disagree on its layout
		return codec{}
	case "QAngle":
		return e.angles()
	}
	c := e.plain()
	if bits, fixed := fixedWidths[e.encoder]; fixed {
		c.read = fixedWidth(bits, strings.HasPrefix(e.base, "int"))
	} else if e.encoder != "" {
		return codec{}
	}
	return c
}

// plain returns the codec of a type that is no float, when it names no encoder.
func (e *encoding) plain() codec {
	switch e.base {
	case "bool":
		return flag
	case "int8", "int16", "int32", "int64":
		return signed
	case "uint8", "uint16", "uint32", "uint64", "CHandle", "CEntityHandle":
		return unsigned
	case "char", "CUtlString", "CUtlSymbolLarge", "CGlobalSymbol":
		return text
	case "CUtlBinaryBlock":
		return block
	}
	return codec{read: unsigned.read, assumed: !slices.Contains(enumerations, e.base)}
}

func fixedWidth(bits int, signed bool) func(*wire.Bits) Value {
	return func(b *wire.Bits) Value {
		v := int64(b.Uint(min(bits, 32))) | int64(b.Uint(max(bits-32, 0)))<<32
		if signed {
			v = v << (64 - bits) >> (64 - bits)
		}
		return Value{Int: v}
	}
}

func (e *encoding) scalar() scalar {
	switch {
	case e.encoder == "coord":
		return coordinate
	case e.encoder != "":
		return nil
	case e.bits <= 0 || e.bits >= 32:
		return rawFloat
	}
	return quantised(e.scale, e.flags)
}

func (e *encoding) angles() codec {
	count := 3
	switch e.encoder {
	case "qangle_precise":
		return sparseAngles(angle(20, -180))
	case "qangle_pitch_yaw":
		count = 2
	case "qangle", "":
	default:
		return codec{}
	}
	switch {
	case e.bits >= 32 || e.bits <= 0 && count == 2:
		return floats(Angles, count, rawFloat)
	case e.bits > 0:
		return floats(Angles, count, angle(e.bits, 0))
	}
	return sparseAngles(coordinate)
}

// floats reads count floats in a row, and keeps the first three.
func floats(kind Kind, count int, one scalar) codec {
	if one == nil {
		return codec{}
	}
	return codec{kind: kind, read: func(b *wire.Bits) (v Value) {
		for i := range count {
			if f := one(b); i < len(v.Floats) {
				v.Floats[i] = f
			}
		}
		return v
	}}
}

// sparseAngles reads three flags, then each angle whose flag is set. The others are zero.
func sparseAngles(one scalar) codec {
	return codec{kind: Angles, read: func(b *wire.Bits) (v Value) {
		present := b.Uint(3)
		for i := range v.Floats {
			if present>>i&1 == 1 {
				v.Floats[i] = one(b)
			}
		}
		return v
	}}
}
