// What WorldMap draws.
import type { Point } from "@/calls/content";

export interface Pin { id: string; at: Point; area?: number[] | null; file?: string; tags?: string[]; movable?: boolean; faint?: boolean }
export interface Person { key: string; name: string; at: Point; colour: string; character?: string; isChosen?: boolean; isFaint?: boolean }
