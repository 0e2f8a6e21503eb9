package cs2

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A schema is a game's send tables, each of which is also a class.
type schema []table

// A table's fields are written "name type", then an encoder or, for a structure, its table.
type table struct {
	name   string
	fields []string
}

const cell = "CBodyComponent.m_skeletonInstance.m_vecOrigin."

func gameSchema() schema {
	const origin = "m_skeletonInstance.m_vecOrigin."
	return schema{
		{"Body", []string{
			origin + "m_cellX uint16", origin + "m_cellY uint16", origin + "m_cellZ uint16",
			origin + "m_vecX float32", origin + "m_vecY float32", origin + "m_vecZ float32",
		}},
		{"Camera", []string{"m_iFOV uint32"}},
		{"Arms", []string{"m_hActiveWeapon CHandle<CBasePlayerWeapon>"}},
		{"Legs", []string{"m_flDuckAmount float32"}},
		{"Punch", []string{"m_predictableBaseAngle QAngle qangle_precise"}},
		{"Turn", []string{"nIndex uint32"}},
		{"Rules", []string{
			"m_bWarmupPeriod bool", "m_bFreezePeriod bool", "m_bGamePaused bool", "m_gamePhase int32", "m_iRoundWinStatus int32",
			"m_totalRoundsPlayed int32", "m_nRoundStartCount uint8",
		}},
		{"CCSGameRulesProxy", []string{"m_pGameRules Rules* Rules"}},
		{"CCSPlayerController", []string{
			"m_steamID uint64 fixed64", "m_iTeamNum uint8", "m_iCoachingTeam int32", "m_iPing uint32", "m_hPawn CHandle",
			"m_hPlayerPawn CHandle", "m_bControllingBot bool", "m_hOriginalControllerOfCurrentPawn CHandle",
		}},
		{"CCSPlayerPawn", []string{
			"m_szLastPlaceName char[18]", "CBodyComponent CBodyComponent Body", "m_angEyeAngles QAngle qangle_precise",
			"m_lifeState uint8", "m_iHealth int32", "m_iTeamNum uint8", "m_flFlashDuration float32", "m_vecViewOffset.m_vecZ float32",
			"m_pCameraServices Camera* Camera", "m_pWeaponServices Arms* Arms", "m_pMovementServices Legs* Legs",
			"m_pAimPunchServices Punch* Punch", "m_ServerViewAngleChanges CUtlVectorEmbeddedNetworkVar<Turn> Turn",
			"m_entitySpottedState.m_bSpotted bool",
		}},
		{"CAK47", []string{"m_iClip1 int32", "m_AttributeManager.m_Item.m_iItemDefinitionIndex uint16"}},
		{"CSmokeGrenadeProjectile", []string{"m_bDidSmokeEffect bool", "m_vSmokeDetonationPos Vector"}},
		{"CChicken", []string{"m_vecNest Vector", "m_name CUtlString"}},
	}
}

func gameEvents() map[string]string {
	return map[string]string{
		"weapon_fire": "userid weapon", "player_hurt": "userid attacker weapon dmg_health hitgroup",
		"player_death": "userid attacker weapon penetrated headshot", "player_spawn": "userid", "player_team": "userid team",
		"player_blind": "userid blind_duration", "player_sound": "userid radius", "weapon_reload": "userid", "bot_takeover": "userid botid",
		"smokegrenade_detonate": "entityid x y z", "smokegrenade_expired": "entityid", "hegrenade_detonate": "x y z",
		"player_connect": "userid name xuid bot", "begin_new_match": "", "round_start": "", "round_end": "", "round_announce_warmup": "", "item_pickup": "userid",
	}
}

func (s schema) classID(name string) int {
	return slices.IndexFunc(s, func(t table) bool { return t.name == name })
}

// define replaces the field that has a name, or adds one.
func (s schema) define(class, name, field string) {
	t := &s[s.classID(class)]
	if i := slices.IndexFunc(t.fields, func(f string) bool { return strings.HasPrefix(f, name+" ") }); i >= 0 {
		t.fields[i] = field
	} else {
		t.fields = append(t.fields, field)
	}
}

func splitField(field string) (name, declared, detail string) {
	words := append(strings.Fields(field), "")
	return words[0], words[1], words[2]
}

func (s schema) encode() (tables, classes []byte) {
	symbols, fields := -1, 0
	symbol := func(text string) int {
		tables, symbols = append(tables, pb(2, text)...), symbols+1
		return symbols
	}
	for id, t := range s {
		definition := pb(1, symbol(t.name))
		for _, field := range t.fields {
			name, declared, detail := splitField(field)
			dot := strings.LastIndex(name, ".")
			body := pb(1, symbol(declared), 2, symbol(name[dot+1:]), 9, symbol(name[:max(dot, 0)]))
			if s.classID(detail) >= 0 {
				body = append(body, pb(7, symbol(detail))...)
			} else if detail != "" {
				body = append(body, pb(10, symbol(detail))...)
			}
			tables, definition, fields = append(tables, pb(3, body)...), append(definition, pb(3, fields)...), fields+1
		}
		tables, classes = append(tables, pb(1, definition)...), append(classes, pb(1, pb(1, id, 2, t.name))...)
	}
	return tables, classes
}

// find returns a field's path and definition. A number in the name picks an element.
func (s schema) find(class, name string) (path []int, field string) {
	for i, field := range s[s.classID(class)].fields {
		own, _, detail := splitField(field)
		if own == name {
			return []int{i}, field
		}
		if rest, within := strings.CutPrefix(name, own+"."); within {
			path = []int{i}
			first, after, _ := strings.Cut(rest, ".")
			if element, err := strconv.Atoi(first); err == nil {
				path, rest = append(path, element), after
			}
			inner, field := s.find(detail, rest)
			return append(path, inner...), field
		}
	}
	return nil, ""
}

// fields encodes an update, leaving out the values for which the class has no field. It
// needs only the two moves that can lead from any path to any other.
func (s schema) fields(class string, v values) (w bitWriter) {
	const descend, ascend, finish = "110111011", "1101100011000000", "10"
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(v)), func(name string) bool { _, field := s.find(class, name); return field == "" })
	last := []int{-1}
	for _, name := range names {
		path, _ := s.find(class, name)
		bias := 0
		if len(path) < len(last) {
			w.code(ascend)
			w.ladder(len(last) - len(path))
		} else {
			w.code(descend)
			bias = 1
		}
		for level := range min(len(path), len(last)) {
			w.code("1")
			w.zigzag(path[level] - last[level] - bias)
		}
		if bias == 1 {
			w.compact(len(path) - len(last))
			for _, index := range path[len(last):] {
				w.ladder(index)
			}
		}
		last = path
	}
	w.code(finish)
	for _, name := range names {
		_, field := s.find(class, name)
		w.value(field, v[name])
	}
	return w
}

func (w *bitWriter) value(field string, value any) {
	_, declared, encoder := splitField(field)
	switch v := value.(type) {
	case bool:
		w.code(map[bool]string{false: "0", true: "1"}[v])
	case uint64:
		w.uint(v, 64)
	case float64:
		w.uint(uint64(math.Float32bits(float32(v))), 32)
	case string:
		w.bytes([]byte(v + "\x00"))
	case int:
		switch {
		case encoder == "fixed8":
			w.uint(uint64(v), 8)
		case strings.HasPrefix(declared, "int"):
			w.zigzag(v)
		default:
			w.varint(v)
		}
	case [3]float64:
		if declared == "QAngle" {
			w.code("111")
		}
		for _, f := range v {
			if declared == "QAngle" {
				w.uint(uint64(math.Round((math.Remainder(f, 360)+180)/360*(1<<20))), 20)
			} else {
				w.value(field, f)
			}
		}
	}
}
