export type { Message, OpenRequest, ResumeRequest, StoredTurn } from '../contract/conversation.js';
export type { Prediction } from '../contract/prediction.js';
export type { Action, Profile, Reply, Turn } from '../contract/turn.js';
export { type Client, type ClientOptions, connect } from './client.js';
export type { Conversation, MessageListener } from './conversation.js';
export { SportelloError } from './errors.js';
