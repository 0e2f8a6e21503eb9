package cs2

import "github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"

// A field is optional if some build lacks it, or if no honest player is the worse
// for its being unknown.
func required(kind entities.Kind, path string) entities.Field {
	return entities.Field{Path: path, Kind: kind}
}

func optional(kind entities.Kind, path string) entities.Field {
	return entities.Field{Path: path, Kind: kind, Optional: true}
}

// A controller stands for whoever is connected in a slot. Its index is the slot plus one.
const (
	controllerAccount = iota
	controllerTeam
	controllerCoaching
	controllerPing
	controllerOwnPawn
	controllerDrivenPawn
	controllerHasBot
	controllerBot
)

var controllers = &entities.Want{Class: "CCSPlayerController", Fields: []entities.Field{
	controllerAccount:    required(entities.Integer, "m_steamID"),
	controllerTeam:       required(entities.Integer, "m_iTeamNum"),
	controllerCoaching:   optional(entities.Integer, "m_iCoachingTeam"),
	controllerPing:       optional(entities.Integer, "m_iPing"),
	controllerOwnPawn:    required(entities.Integer, "m_hPlayerPawn"),
	controllerDrivenPawn: required(entities.Integer, "m_hPawn"),
	controllerHasBot:     required(entities.Integer, "m_bControllingBot"),
	controllerBot:        required(entities.Integer, "m_hOriginalControllerOfCurrentPawn"),
}}

// A pawn is a body. Its position is a cell on each axis, and an offset in the cell.
const (
	pawnCellX = iota
	pawnCellY
	pawnCellZ
	pawnOffsetX
	pawnOffsetY
	pawnOffsetZ
	pawnView
	pawnViewsForced
	pawnEyeHeight
	pawnDuck
	pawnLife
	pawnHealth
	pawnTeam
	pawnWeapon
	pawnFOV
	pawnFlash
	pawnSpotted
	pawnPunch
	pawnPunchBase
)

const origin = "CBodyComponent.m_skeletonInstance.m_vecOrigin."

var pawns = &entities.Want{Class: "CCSPlayerPawn", Fields: []entities.Field{
	pawnCellX:       required(entities.Integer, origin+"m_cellX"),
	pawnCellY:       required(entities.Integer, origin+"m_cellY"),
	pawnCellZ:       required(entities.Integer, origin+"m_cellZ"),
	pawnOffsetX:     required(entities.Float, origin+"m_vecX"),
	pawnOffsetY:     required(entities.Float, origin+"m_vecY"),
	pawnOffsetZ:     required(entities.Float, origin+"m_vecZ"),
	pawnView:        required(entities.Angles, "m_angEyeAngles"),
	pawnViewsForced: optional(entities.Integer, "m_ServerViewAngleChanges.nIndex"),
	pawnEyeHeight:   optional(entities.Float, "m_vecViewOffset.m_vecZ"),
	pawnDuck:        optional(entities.Float, "m_pMovementServices.m_flDuckAmount"),
	pawnLife:        required(entities.Integer, "m_lifeState"),
	pawnHealth:      required(entities.Integer, "m_iHealth"),
	pawnTeam:        required(entities.Integer, "m_iTeamNum"),
	pawnWeapon:      optional(entities.Integer, "m_pWeaponServices.m_hActiveWeapon"),
	pawnFOV:         required(entities.Integer, "m_pCameraServices.m_iFOV"),
	pawnFlash:       required(entities.Float, "m_flFlashDuration"),
	pawnSpotted:     optional(entities.Integer, "m_entitySpottedState.m_bSpotted"),
	pawnPunch:       optional(entities.Angles, "m_aimPunchAngle"),
	pawnPunchBase:   optional(entities.Angles, "m_pAimPunchServices.m_predictableBaseAngle"),
}}

const weaponItem = 0

var weapons = &entities.Want{Marker: "m_iClip1", Fields: []entities.Field{
	weaponItem: optional(entities.Integer, "m_AttributeManager.m_Item.m_iItemDefinitionIndex"),
}}

const (
	grenadeSmoking = iota
	grenadePlace
)

var smokeGrenades = &entities.Want{Class: "CSmokeGrenadeProjectile", Fields: []entities.Field{
	grenadeSmoking: required(entities.Integer, "m_bDidSmokeEffect"),
	grenadePlace:   required(entities.Vector, "m_vSmokeDetonationPos"),
}}

const (
	rulesWarmUp = iota
	rulesFreeze
	rulesPaused
	rulesIntro
	rulesPhase
	rulesWinner
	rulesRoundsPlayed
	rulesRoundsStarted
)

var gameRules = &entities.Want{Class: "CCSGameRulesProxy", Fields: []entities.Field{
	rulesWarmUp:        required(entities.Integer, "m_pGameRules.m_bWarmupPeriod"),
	rulesFreeze:        required(entities.Integer, "m_pGameRules.m_bFreezePeriod"),
	rulesPaused:        optional(entities.Integer, "m_pGameRules.m_bGamePaused"),
	rulesIntro:         optional(entities.Integer, "m_pGameRules.m_bTeamIntroPeriod"),
	rulesPhase:         optional(entities.Integer, "m_pGameRules.m_gamePhase"),
	rulesWinner:        optional(entities.Integer, "m_pGameRules.m_iRoundWinStatus"),
	rulesRoundsPlayed:  optional(entities.Integer, "m_pGameRules.m_totalRoundsPlayed"),
	rulesRoundsStarted: optional(entities.Integer, "m_pGameRules.m_nRoundStartCount"),
}}
